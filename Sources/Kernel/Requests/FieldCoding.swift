// Shorthand for the JSON forms of requests, in which optional fields may be left out. Bytes travel under a
// key as text when they are UTF-8, and otherwise under that key plus "Base64".

extension KeyedEncodingContainer<AnyCodingKey> {
  mutating func encode(bytes: [UInt8], as name: String) throws {
    if let text = String(validating: bytes, as: UTF8.self) {
      try encode(text, as: name)
    } else {
      try encode(Data(bytes), as: name + "Base64")
    }
  }

  mutating func encode(_ value: some Encodable, as name: String) throws {
    try encode(value, forKey: AnyCodingKey(name))
  }

  /// Leaves the field out if it has its default, so that recordings stay short.
  mutating func encode<Field: Encodable & Equatable>(_ value: Field, as name: String, unless usual: Field)
    throws
  {
    if value != usual { try encode(value, as: name) }
  }
}

extension KeyedDecodingContainer<AnyCodingKey> {
  /// Anything but a string stands for its JSON text, so that a stub can spell a JSON body as YAML.
  func bytes(_ name: String) throws -> [UInt8]? {
    if let data: Data = try optional(name + "Base64") { return Array(data) }
    do {
      return try decodeIfPresent(String.self, forKey: AnyCodingKey(name)).map { Array($0.utf8) }
    } catch {
      return Array(try decode(Value.self, forKey: AnyCodingKey(name)).json.utf8)
    }
  }

  func required<Field: Decodable>(_ name: String) throws -> Field {
    try decode(Field.self, forKey: AnyCodingKey(name))
  }

  func optional<Field: Decodable>(_ name: String) throws -> Field? {
    try decodeIfPresent(Field.self, forKey: AnyCodingKey(name))
  }
}

extension Encoder {
  var fields: KeyedEncodingContainer<AnyCodingKey> { container(keyedBy: AnyCodingKey.self) }
}

extension Decoder {
  var fields: KeyedDecodingContainer<AnyCodingKey> {
    get throws { try container(keyedBy: AnyCodingKey.self) }
  }
}
