/// Decodes a `Value`, taking each field that it lacks from `defaults`.
///
/// Defaults apply field by field as a type asks for them, rather than by merging the two values: a merge
/// would bring back dictionary keys that were removed, and give an enum two cases at once.
struct ValueDecoder: Decoder {
  var value: Value
  var defaults: Value?
  var path: CodingPath?

  var codingPath: [any CodingKey] { path?.keys ?? [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func decodeRoot<Decoded: Decodable>() throws(FacetError) -> Decoded {
    do { return try decode(Decoded.self) } catch { throw FacetError(error) }
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    guard let members = value.object else { throw mismatch(expected: "an object") }
    return KeyedDecodingContainer(Keyed(decoder: self, members: members))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard let elements = value.array else { throw mismatch(expected: "a list") }
    return Unkeyed(decoder: self, elements: elements)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }

  private func mismatch(expected: String) -> DecodingError {
    let description = "expected \(expected), found \(value.summary)"
    return .typeMismatch(Value.self, .init(codingPath: codingPath, debugDescription: description))
  }
}

extension ValueDecoder: SingleValueDecodingContainer {
  func decodeNil() -> Bool { value.isNull }

  func decode<Decoded: Decodable>(_ type: Decoded.Type) throws -> Decoded {
    if let leaf = leafType(of: type) {
      guard let found = leaf.init(leaf: value), let decoded = found as? Decoded else {
        throw mismatch(expected: leaf.expectation)
      }
      return decoded
    }
    var decoder = self
    if defaults?.isNull != false, let restorable = type as? any Restorable.Type {
      decoder.defaults = try Value(encoding: restorable.defaults)
    }
    return try Decoded(from: decoder)
  }
}

extension ValueDecoder {
  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: ValueDecoder
    let members: Value.Object

    var codingPath: [any CodingKey] { decoder.codingPath }
    var allKeys: [Key] { members.compactMap { Key(stringValue: $0.key) } }

    func contains(_ key: Key) -> Bool {
      (members[key.stringValue] ?? decoder.defaults?[key.stringValue]) != nil
    }
    func decodeNil(forKey key: Key) throws -> Bool { try decoder(for: key).decodeNil() }

    func decode<Decoded: Decodable>(_ type: Decoded.Type, forKey key: Key) throws -> Decoded {
      if !contains(key), type is any Unsaved.Type, let blank = Schema.blank(type) { return blank }
      return try decoder(for: key).decode(type)
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws
      -> KeyedDecodingContainer<Nested>
    {
      try decoder(for: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
      try decoder(for: key).unkeyedContainer()
    }

    func superDecoder() throws -> any Decoder { try decoder(for: AnyCodingKey("super")) }
    func superDecoder(forKey key: Key) throws -> any Decoder { try decoder(for: key) }

    private func decoder(for key: some CodingKey) throws -> ValueDecoder {
      let defaults = decoder.defaults?[key.stringValue]
      guard let value = members[key.stringValue] ?? defaults else {
        throw DecodingError.keyNotFound(key, .init(codingPath: codingPath, debugDescription: "missing"))
      }
      return ValueDecoder(value: value, defaults: defaults, path: CodingPath(decoder.path, key))
    }
  }

  private struct Unkeyed: UnkeyedDecodingContainer {
    let decoder: ValueDecoder
    let elements: [Value]
    var currentIndex = 0

    var codingPath: [any CodingKey] { decoder.codingPath }
    var count: Int? { elements.count }
    var isAtEnd: Bool { currentIndex == elements.count }

    mutating func decodeNil() throws -> Bool {
      let isNil = !isAtEnd && elements[currentIndex].isNull
      if isNil { currentIndex += 1 }
      return isNil
    }

    mutating func decode<Decoded: Decodable>(_ type: Decoded.Type) throws -> Decoded {
      try withNext { try $0.decode(type) }
    }

    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested>
    {
      try withNext { try $0.container(keyedBy: type) }
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
      try withNext { try $0.unkeyedContainer() }
    }

    mutating func superDecoder() throws -> any Decoder { try withNext { $0 } }

    /// Moves on only after a success, so that a type may try one element in several ways.
    private mutating func withNext<Decoded>(_ decode: (ValueDecoder) throws -> Decoded) throws -> Decoded {
      guard !isAtEnd else {
        throw DecodingError.valueNotFound(
          Value.self, .init(codingPath: codingPath, debugDescription: "the list is too short"))
      }
      let path = CodingPath(decoder.path, AnyCodingKey(intValue: currentIndex))
      let decoded = try decode(ValueDecoder(value: elements[currentIndex], path: path))
      currentIndex += 1
      return decoded
    }
  }
}
