// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// A general modifier returns an AnyView, which has none of a particular view's. These have the compiler say so.
extension AnyView {
  @available(
    *, unavailable, message: "it is for a Table: put it before general modifiers such as 'id' and 'border'"
  )
  public func sortable(_ sort: Binding<Table.Sort?>, columns: Set<Int>? = nil, clickOnly: Bool = false)
    -> AnyView
  { self }

  @available(
    *, unavailable,
    message: "it is for a List or a Table: put it before general modifiers such as 'id' and 'border'"
  )
  public func rowsDepend(on dependencies: some Equatable & Sendable) -> AnyView { self }

  @available(
    *, unavailable, message: "it is for a Text: put it before general modifiers such as 'id' and 'border'"
  )
  public func lineLimit(_ lines: Int?) -> AnyView { self }

  @available(
    *, unavailable, message: "it is for a Text: put it before general modifiers such as 'id' and 'border'"
  )
  public func aligned(_ alignment: Alignment) -> AnyView { self }

  @available(
    *, unavailable, message: "it is for a Text: put it before general modifiers such as 'id' and 'border'"
  )
  public func hiddenIfCut() -> AnyView { self }

  @available(
    *, unavailable, message: "it is for a Text: put it before general modifiers such as 'id' and 'border'"
  )
  public func link(_ url: String) -> AnyView { self }

  @available(
    *, unavailable,
    message: "it is for a text control: put it before general modifiers such as 'id' and 'border'"
  )
  public func highlighted(by highlighter: Text.Highlighter?) -> AnyView { self }

  @available(
    *, unavailable,
    message: "it is for a text control: put it before general modifiers such as 'id' and 'border'"
  )
  public func lineNumbers(_ areShown: Bool = true) -> AnyView { self }

  @available(
    *, unavailable,
    message: "it is for a text control: put it before general modifiers such as 'id' and 'border'"
  )
  public func wrapsLines(_ wraps: Bool) -> AnyView { self }

  @available(
    *, unavailable,
    message: "it is for a text control: put it before general modifiers such as 'id' and 'border'"
  )
  public func selection(_ selection: Binding<Text.Selection>) -> AnyView { self }

  @available(
    *, unavailable,
    message: "it is for a TextField: put it before general modifiers such as 'id' and 'border'"
  )
  public func suggestions(_ options: [String], isFiltered: Bool = true) -> AnyView { self }
}
