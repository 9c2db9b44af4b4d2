/// A piece of markup. Text and attributes are escaped on their way in, so content cannot become a tag.
public struct HTML: Equatable, CustomStringConvertible {
  /// The markup, with all text in it escaped.
  public let description: String

  /// Creates escaped text with no element around it.
  public init(text: String) { description = text.escaped }

  /// Creates an element. An attribute whose value is `nil` is left out.
  public init(
    _ tag: StaticString, _ attributes: KeyValuePairs<StaticString, String?> = [:], _ children: [HTML] = []
  ) {
    let written = attributes.compactMap { name, value in value.map { " \(name)=\"\($0.escaped)\"" } }
    let end = ["input", "hr", "meta"].contains("\(tag)") ? "" : "</\(tag)>"
    description = "<\(tag)\(written.joined())>\(children.map(\.description).joined())\(end)"
  }

  /// Creates an element that holds text.
  public init(_ tag: StaticString, _ attributes: KeyValuePairs<StaticString, String?> = [:], text: String) {
    self.init(tag, attributes, [HTML(text: text)])
  }
}

extension String {
  /// It goes by scalars: `<` followed by a combining mark is another `Character`, but still opens a tag.
  fileprivate var escaped: String {
    unicodeScalars.map { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "\t", "\n": String(scalar)
      default: scalar.properties.generalCategory == .control ? "\u{FFFD}" : String(scalar)
      }
    }.joined()
  }
}
