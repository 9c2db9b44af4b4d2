/// What lists and tables share: rows by index, a selection, and what opening a row does.
package struct RowSource {
  private var rows: Rows
  private let selection: Binding<Int?>?
  private let onSubmit: (@Sendable (Int) -> Void)?
  private var handlers: [EventHandler] = []

  init(
    count: Int, _ selection: Binding<Int?>?, _ onSubmit: (@Sendable (Int) -> Void)?,
    _ row: @escaping @Sendable (Int) -> AnyView
  ) {
    rows = Rows(count: max(count, 0)) { (String($0), row($0).element) }
    rows.index = { Int($0) }
    self.selection = selection
    self.onSubmit = onSubmit
  }

  init<Data: RandomAccessCollection & Sendable>(
    _ data: Data, _ selection: Binding<Int?>?, _ onSubmit: (@Sendable (Data.Element) -> Void)?,
    _ row: @escaping @Sendable (Data.Element) -> AnyView
  ) where Data.Element: Identifiable & SendableMetatype {
    let element: @Sendable (Int) -> Data.Element = { data[data.index(data.startIndex, offsetBy: $0)] }
    rows = Rows(count: data.count) { index in
      let element = element(index)
      return (Element.key(for: element.id), row(element).element)
    }
    rows.index = { key in data.enumerated().first { Element.key(for: $0.element.id) == key }?.offset }
    self.selection = selection
    self.onSubmit = onSubmit == nil ? nil : { @Sendable index in onSubmit?(element(index)) }
  }

  init(
    count: Int, id: @escaping @Sendable (Int) -> String, index: @escaping @Sendable (String) -> Int?,
    _ selection: Binding<Int?>?, _ onSubmit: (@Sendable (Int) -> Void)?,
    _ row: @escaping @Sendable (Int) -> AnyView
  ) {
    self.init(count: max(count, 0), selection, onSubmit: onSubmit) { (id($0), row($0)) }
    rows.index = { index(Element.text(ofKey: $0)) }
  }

  /// For rows that have ids, where the caller has a quick way from an id to its index.
  package init<ID: Hashable>(
    count: Int, _ selection: Binding<Int?>?, onSubmit: (@Sendable (Int) -> Void)?,
    keyedRow: @escaping @Sendable (Int) -> (id: ID, view: AnyView)
  ) where ID: SendableMetatype {
    rows = Rows(count: count) { index in
      let (id, view) = keyedRow(index)
      return (Element.key(for: id), view.element)
    }
    self.selection = selection
    self.onSubmit = onSubmit
  }

  /// Has `onShow` told which rows are in view, whenever they change and for each new revision.
  mutating func report(revision: Int, to onShow: @escaping @Sendable (Range<Int>) -> Void) {
    rows.revision = revision
    handlers = [EventHandler(.window) { onShow(try $0.window) }]
  }

  package func view(_ kind: Node.Kind) -> AnyView {
    var decoration = Decoration(props: ["count": .int(rows.count)], handlers: handlers)
    if let selection {
      if let index = selection.value, index >= 0, index < rows.count {
        decoration.props["selection"] = .int(index)
      }
      decoration.listen(EventHandler(.select, count: rows.count) { selection.value = $0 })
    }
    if let onSubmit { decoration.listen(EventHandler(.submit, count: rows.count, onSubmit)) }
    return AnyView(element: .node(Primitive(kind: kind, decoration: decoration, rows: rows)))
  }
}

extension RandomAccessCollection
where Self: Sendable, Element: Identifiable & SendableMetatype, Element.ID: Sendable {
  /// A selection by id as one by position. Compiled for the caller's types, the search is many times as quick.
  @inlinable
  func selectedRow(_ selection: Binding<Element.ID?>) -> Binding<Int?> {
    let position = selection.value.flatMap { id in firstIndex { $0.id == id } }
    return Binding(position.map { distance(from: startIndex, to: $0) }) { row in
      selection.value = row.map { self[index(startIndex, offsetBy: $0)].id }
    }
  }
}
