import FacetValues

/// How YAML 1.2 types a plain scalar.
enum CoreSchema {
  static func resolve(_ text: String) -> Value {
    switch text {
    case _ where isNull(text): .null
    case "true", "True", "TRUE": true
    case "false", "False", "FALSE": false
    default: number(text) ?? .string(text)
    }
  }

  static func isNull(_ text: String) -> Bool {
    text.utf8.count <= 4
      && (text.isEmpty || text == "~" || text == "null" || text == "Null" || text == "NULL")
  }

  /// Whether the text can have one of the tags `null`, `bool`, `int` and `float`; `nil` for any other tag.
  static func isValid(_ text: String, forTag name: Substring) -> Bool? {
    switch name {
    case "null": isNull(text)
    case "bool": resolve(text).bool != nil
    case "int": integer(text) != nil
    case "float": number(text) != nil
    default: nil
    }
  }

  static func number(_ text: String) -> Value? { integer(text) ?? real(text).map(Value.double) }

  private static func integer(_ text: String) -> Value? {
    let radix = text.utf8.starts(with: "0x".utf8) ? 16 : text.utf8.starts(with: "0o".utf8) ? 8 : 10
    let digits = radix == 10 ? text[...] : Substring(text.utf8.dropFirst(2))
    guard radix == 10 || unsigned(digits).utf8.count == digits.utf8.count else { return nil }
    return Int(digits, radix: radix).map(Value.int) ?? UInt64(digits, radix: radix).map(Value.uint)
  }

  private static func real(_ text: String) -> Double? {
    let magnitude = unsigned(text[...])
    if [".nan", ".NaN", ".NAN"].contains(text) { return .nan }
    if [".inf", ".Inf", ".INF"].contains(magnitude) { return text.first == "-" ? -.infinity : .infinity }
    // Swift would also read "nan", "infinity" and hexadecimal.
    return magnitude.utf8.allSatisfy("0123456789.eE+-".utf8.contains) ? Double(text) : nil
  }

  private static func unsigned(_ text: Substring) -> Substring {
    text.first == "+" || text.first == "-" ? text.dropFirst() : text
  }
}
