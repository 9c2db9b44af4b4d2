// There is no nil literal: it would make `flag ? value : nil` mean `.null` where `Value?` is wanted.

extension Value: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// Lets `true` and `false` stand for a `bool`.
  public init(booleanLiteral value: Bool) { self = .bool(value) }

  /// Lets a literal such as `3` stand for an `int`.
  public init(integerLiteral value: Int) { self = .int(value) }

  /// Lets a literal such as `0.5` stand for a `double`.
  public init(floatLiteral value: Double) { self = .double(value) }
}

extension Value: ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
  /// Lets a string literal stand for a `string`. It is not parsed as JSON.
  public init(stringLiteral value: String) { self = .string(value) }

  /// Lets a literal such as `[1, "a"]` stand for an `array`.
  public init(arrayLiteral elements: Value...) { self = .array(elements) }

  /// Creates an object whose members keep the order in which they are written.
  public init(dictionaryLiteral members: (String, Value)...) { self = .object(Object(members)) }
}
