import FacetKernel

/// Pieces of Kotlin source. Text from a manifest or a type stays text in each.
enum Syntax {
  private static let lineLimit = 100
  /// A constant of the JVM holds 65,535 bytes, and a scalar can take six.
  private static let literalLimit = 10_000

  /// JSON's escapes are Kotlin's too, and `$` would start a template.
  static func string(_ text: String) -> String { withoutDollars(Value.string(text).json, using: "\\$") }

  /// An expression for the JSON text of a value.
  static func jsonText(_ value: Value) -> String {
    let scalars = Array(withoutDollars(value.json, using: "\\u0024").unicodeScalars)
    let pieces = stride(from: 0, to: scalars.count, by: literalLimit).map { start in
      #"""""# + String(String.UnicodeScalarView(scalars[start...].prefix(literalLimit))) + #"""""#
    }
    return pieces.count == 1 ? pieces[0] : list("listOf", pieces) + #".joinToString("")"#
  }

  /// An expression for a value as `Json`.
  static func json(_ value: Value) -> String {
    value.string.map { "Json.Text(\(string($0)))" } ?? "Json.parse(\(string(value.json)))"
  }

  /// A KDoc line, or nothing if there is nothing to say.
  static func comment(_ text: String) -> String { comment(lines: [text]) }

  static func comment(lines: [String]) -> String {
    let safe = lines.map {
      $0.split(whereSeparator: \.isWhitespace).joined(separator: " ").printable
        .replacingBytes(of: "*/", with: "*&#47;").replacingBytes(of: "/*", with: "&#47;*")
    }
    .filter { !$0.isEmpty }
    return safe.count > 1
      ? "/**\n\(safe.map { " * \($0)\n" }.joined()) */\n" : safe.map { "/** \($0) */\n" }.joined()
  }

  /// `head(a, b)` on one line if that is short, and otherwise with an item to a line.
  static func list(_ head: String, _ items: [String]) -> String {
    let line = "\(head)(\(items.joined(separator: ", ")))"
    guard line.utf8.count > lineLimit - 30 && items.count > 1 || line.utf8.contains(0x0A) else { return line }
    return "\(head)(\n\(indented(items.map { $0 + "," }.joined(separator: "\n")))\n)"
  }

  static func block(_ head: String, _ parts: [String], separator: String = "\n\n") -> String {
    "\(head) {\n\(indented(parts.joined(separator: separator)))\n}"
  }

  /// `head = body`, broken after the sign if its first line would be long.
  static func definition(_ head: String, _ body: String) -> String {
    let length = head.utf8.reversed().prefix { $0 != 0x0A }.count + body.utf8.prefix { $0 != 0x0A }.count
    return length > lineLimit ? "\(head) =\n\(indented(body))" : "\(head) = \(body)"
  }

  private static func indented(_ text: String) -> String {
    text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
      .map { $0.isEmpty ? "" : "    " + Substring($0) }.joined(separator: "\n")
  }

  private static func withoutDollars(_ text: String, using escape: String) -> String {
    text.replacingBytes(of: "$", with: escape)
  }
}
