// A style is inherited by all that is inside the view, unless that sets its own.
extension View {
  /// Sets the colour of the text inside the view.
  public func color(_ color: Color?) -> AnyView { prop("color", color?.value) }

  /// Sets the colour behind the view.
  public func background(_ color: Color?) -> AnyView { prop("background", color?.value) }

  /// Makes the text inside the view bold. `false` changes nothing.
  public func bold(_ isActive: Bool = true) -> AnyView { prop("bold", .flag(isActive)) }

  /// Makes the text inside the view faint. `false` changes nothing.
  public func dim(_ isActive: Bool = true) -> AnyView { prop("dim", .flag(isActive)) }

  /// Makes the text inside the view italic. `false` changes nothing.
  public func italic(_ isActive: Bool = true) -> AnyView { prop("italic", .flag(isActive)) }

  /// Makes the text inside the view underlined. `false` changes nothing.
  public func underline(_ isActive: Bool = true) -> AnyView { prop("underline", .flag(isActive)) }

  /// Makes the text inside the view struck through. `false` changes nothing.
  public func strikethrough(_ isActive: Bool = true) -> AnyView { prop("strikethrough", .flag(isActive)) }

  /// Makes the text inside the view swap its colour and its background. `false` changes nothing.
  public func inverse(_ isActive: Bool = true) -> AnyView { prop("inverse", .flag(isActive)) }
}
