extension Value: Codable {
  /// Reads whatever plain data the decoder holds.
  public init(from decoder: any Decoder) throws {
    if let members = try? decoder.container(keyedBy: AnyCodingKey.self) {
      self = .object(
        Object(try members.allKeys.map { ($0.stringValue, try members.decode(Value.self, forKey: $0)) }))
      return
    }
    let single = try decoder.singleValueContainer()
    if single.decodeNil() {
      self = .null
    } else if let truth = try? single.decode(Bool.self) {
      self = .bool(truth)
    } else if let number = try? single.decode(Int.self) {
      self = .int(number)
    } else if let number = try? single.decode(UInt64.self) {
      self = .uint(number)
    } else if let text = try? single.decode(String.self) {
      self = .string(text)
    } else if let number = try? single.decode(Double.self) {
      self = .double(number)
    } else {
      self = .array(try single.decode([Value].self))
    }
  }

  /// Writes the value as the plain data that it is.
  public func encode(to encoder: any Encoder) throws {
    switch self {
    case .null: try Bool?.none.encode(to: encoder)
    case .bool(let truth): try truth.encode(to: encoder)
    case .int(let number): try number.encode(to: encoder)
    case .uint(let number): try number.encode(to: encoder)
    case .double(let number): try number.encode(to: encoder)
    case .string(let text): try text.encode(to: encoder)
    case .array(let elements): try elements.encode(to: encoder)
    case .object(let members):
      var container = encoder.container(keyedBy: AnyCodingKey.self)
      for (key, value) in members { try container.encode(value, forKey: AnyCodingKey(key)) }
    }
  }
}
