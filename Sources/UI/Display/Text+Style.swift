// These keep the type `Text`, so that styled pieces can be joined with `+`.
extension Text {
  /// Sets the colour of the text.
  public func color(_ color: Color?) -> Text { styled("color", color?.value) }

  /// Sets the colour behind the text.
  public func background(_ color: Color?) -> Text { styled("background", color?.value) }

  /// Makes the text bold. `false` changes nothing.
  public func bold(_ isActive: Bool = true) -> Text { styled("bold", .flag(isActive)) }

  /// Makes the text faint. `false` changes nothing.
  public func dim(_ isActive: Bool = true) -> Text { styled("dim", .flag(isActive)) }

  /// Makes the text italic. `false` changes nothing.
  public func italic(_ isActive: Bool = true) -> Text { styled("italic", .flag(isActive)) }

  /// Makes the text underlined. `false` changes nothing.
  public func underline(_ isActive: Bool = true) -> Text { styled("underline", .flag(isActive)) }

  /// Makes the text struck through. `false` changes nothing.
  public func strikethrough(_ isActive: Bool = true) -> Text { styled("strikethrough", .flag(isActive)) }

  /// Makes the text swap its colour and its background. `false` changes nothing.
  public func inverse(_ isActive: Bool = true) -> Text { styled("inverse", .flag(isActive)) }

  /// Makes the text a link to a URL.
  public func link(_ url: String) -> Text { styled("link", .string(url)) }
}
