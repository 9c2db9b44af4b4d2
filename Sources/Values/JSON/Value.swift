/// Plain data in the shape of JSON: settings, states, node props and protocol messages.
///
///     let arguments: Value = ["title": "Milk", "tags": ["shop"]]
///     arguments["title"]?.string  // "Milk"
///
/// Numbers are equal when their values are, and strings when their bytes are.
public enum Value: Sendable {
  /// JSON's `null`, which is also how `nil` is encoded.
  case null
  /// True or false.
  case bool(Bool)
  /// A whole number.
  case int(Int)
  /// A whole number too large for `int`.
  case uint(UInt64)
  /// Any other number.
  case double(Double)
  /// Text, which equals only text with the same bytes.
  case string(String)
  /// Values in order.
  case array([Value])
  /// Values by name.
  case object(Object)

  /// The truth value, if this is one.
  public var bool: Bool? { if case .bool(let value) = self { value } else { nil } }

  /// The number, if it is whole and fits.
  public var int: Int? {
    switch self {
    case .int(let value): value
    case .uint(let value): Int(exactly: value)
    case .double(let value): Int(exactly: value)
    default: nil
    }
  }

  /// The number, if this is one.
  public var double: Double? {
    switch self {
    case .int(let value): Double(value)
    case .uint(let value): Double(value)
    case .double(let value): value
    default: nil
    }
  }

  /// The text, if this is a string.
  public var string: String? { if case .string(let value) = self { value } else { nil } }

  /// The elements, if this is an array.
  public var array: [Value]? { if case .array(let value) = self { value } else { nil } }

  /// The members, if this is an object.
  public var object: Object? { if case .object(let value) = self { value } else { nil } }

  /// The member of an object with the given name.
  public subscript(key: String) -> Value? { object?[key] }

  /// Whether this is `null`.
  package var isNull: Bool { if case .null = self { true } else { false } }

  /// What a message calls this value: `the string 'five'`, `a list`.
  package var summary: String {
    switch self {
    case .null, .bool: json
    case .int, .uint, .double: "the number \(json)"
    case .string(let text): "the string \(text.quoted)"
    case .array: "a list"
    case .object: "an object"
    }
  }
}

extension Value: Hashable {
  /// Compares numbers by value, strings by their bytes, and objects whatever their order.
  public static func == (left: Value, right: Value) -> Bool {
    switch (left, right) {
    case (.null, .null): true
    case (.bool(let left), .bool(let right)): left == right
    case (.string(let left), .string(let right)): left.hasSameBytes(as: right)
    case (.array(let left), .array(let right)): left == right
    case (.object(let left), .object(let right)): left == right
    case (.int(let number), let other), (let other, .int(let number)): other.int == number
    case (.uint(let left), .uint(let right)): left == right
    case (.uint(let whole), .double(let real)), (.double(let real), .uint(let whole)):
      UInt64(exactly: real) == whole
    case (.double(let left), .double(let right)): left == right || (left.isNaN && right.isNaN)
    default: false
    }
  }

  /// Hashes consistently with `==`.
  public func hash(into hasher: inout Hasher) {
    switch self {
    case .null: hasher.combine(0)
    case .bool(let value): hasher.combine(value)
    case .int, .uint, .double: hasher.combine(double.flatMap { $0.isNaN ? nil : $0 })
    case .string(let value): hasher.combine(value)
    case .array(let value): hasher.combine(value)
    case .object(let value): hasher.combine(value)
    }
  }
}

extension Value: CustomStringConvertible {
  /// The value as JSON.
  public var description: String { json }
}
