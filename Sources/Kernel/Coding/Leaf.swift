/// A type that is one plain `Value`, whatever its own `Codable` conformance would write.
protocol Leaf: SpeciallyEncoded {
  /// What a message says was expected.
  static var expectation: String { get }
  static var schema: Schema { get }
  init?(leaf: Value)
  var leaf: Value { get }
}

/// The type as a leaf, if it is one. The commonest are compared directly, as a first cast searches every conformance.
func leafType(of type: Any.Type) -> (any Leaf.Type)? {
  if type == String.self { return String.self }
  if type == Int.self { return Int.self }
  if type == Bool.self { return Bool.self }
  if type == Double.self { return Double.self }
  if type == Duration.self { return Duration.self }
  return type is any SpeciallyEncoded.Type ? type as? any Leaf.Type : nil
}

extension Value: Leaf {
  static var expectation: String { "a value" }
  static var schema: Schema { .any }
  init?(leaf: Value) { self = leaf }
  var leaf: Value { self }
}

extension Bool: Leaf {
  static var expectation: String { "true or false" }
  static var schema: Schema { .bool }

  init?(leaf: Value) {
    guard let truth = leaf.bool else { return nil }
    self = truth
  }

  var leaf: Value { .bool(self) }
}

extension String: Leaf {
  static var expectation: String { "a string" }
  static var schema: Schema { .string }

  init?(leaf: Value) {
    guard let text = leaf.string else { return nil }
    self = text
  }

  var leaf: Value { .string(self) }
}

extension Leaf where Self: FixedWidthInteger {
  static var expectation: String {
    bitWidth == 64 && isSigned ? "a 64-bit whole number" : "a whole number from \(min) to \(max)"
  }

  static var schema: Schema { .integer(bits: bitWidth, isSigned: isSigned) }

  init?(leaf: Value) { self.init(whole: leaf) }

  var leaf: Value { Int(exactly: self).map(Value.int) ?? .uint(UInt64(truncatingIfNeeded: self)) }
}

extension Int: Leaf {}
extension Int8: Leaf {}
extension Int16: Leaf {}
extension Int32: Leaf {}
extension Int64: Leaf {}
extension UInt: Leaf {}
extension UInt8: Leaf {}
extension UInt16: Leaf {}
extension UInt32: Leaf {}
extension UInt64: Leaf {}

extension Leaf where Self: BinaryFloatingPoint & CustomStringConvertible {
  static var expectation: String { "a number" }
  static var schema: Schema { .number }

  init?(leaf: Value) {
    switch leaf {
    case "NaN": self = .nan
    case "Infinity": self = .infinity
    case "-Infinity": self = -.infinity
    default:
      guard let number = leaf.double else { return nil }
      self.init(number)
    }
  }
}

extension Double: Leaf {
  var leaf: Value { .double(self) }
}

extension Float: Leaf {
  /// Widened through its digits, so that 0.1 stays 0.1.
  var leaf: Value { .double(Double(description) ?? Double(self)) }
}

extension Duration: Leaf {
  static var expectation: String { "a number of seconds" }
  static var schema: Schema { .duration }

  init?(leaf: Value) {
    guard let seconds = leaf.double else { return nil }
    self.init(seconds: seconds)
  }

  var leaf: Value { .double(inSeconds) }
}

extension Date: Leaf {
  static var expectation: String { "a number of seconds since 1970" }
  static var schema: Schema { .date }

  init?(leaf: Value) {
    guard let seconds = leaf.double else { return nil }
    self.init(timeIntervalSince1970: seconds)
  }

  var leaf: Value { .double(timeIntervalSince1970) }
}

extension UUID: Leaf {
  static var expectation: String { "a UUID" }
  static var schema: Schema { .uuid }

  init?(leaf: Value) {
    guard let text = leaf.string else { return nil }
    self.init(uuidString: text)
  }

  var leaf: Value { .string(uuidString) }
}

extension URL: Leaf {
  static var expectation: String { "a URL" }
  static var schema: Schema { .url }

  init?(leaf: Value) {
    guard let text = leaf.string else { return nil }
    self.init(string: text)
  }

  var leaf: Value { .string(absoluteString) }
}

extension Data: Leaf {
  static var expectation: String { "a Base64 string" }
  static var schema: Schema { .data }

  init?(leaf: Value) {
    guard let text = leaf.string else { return nil }
    self.init(base64Encoded: text)
  }

  var leaf: Value { .string(base64EncodedString()) }
}
