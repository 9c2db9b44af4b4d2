/// Decodes a `Value`, taking each field that it lacks from `defaults`.
///
/// Defaults apply field by field as a type asks for them, rather than by merging the two values: a merge
/// would bring back dictionary keys that were removed, and give an enum two cases at once.
final class ValueDecoder: Decoder {
  private typealias Origin = (parent: ValueDecoder, key: any CodingKey)

  private let value: Value
  private let defaults: Value?
  private let origin: Origin?

  convenience init(value: Value, defaults: Value? = nil) { self.init(value, defaults: defaults, origin: nil) }

  private init(_ value: Value, defaults: Value?, origin: Origin?) {
    self.value = value
    self.defaults = defaults
    self.origin = origin
  }

  var codingPath: [any CodingKey] {
    sequence(first: self) { $0.origin?.parent }.compactMap { $0.origin?.key }.reversed()
  }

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
    guard defaults?.isNull != false, let restorable = type as? any Restorable.Type else {
      return try Decoded(from: self)
    }
    return try Decoded(
      from: ValueDecoder(value, defaults: Value(encoding: restorable.defaults), origin: origin))
  }
}

extension ValueDecoder {
  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: ValueDecoder
    let members: Value.Object

    var codingPath: [any CodingKey] { decoder.codingPath }

    /// Every enum asks for these, and `compactMap` is several times slower with a generic result.
    var allKeys: [Key] {
      [Key](unsafeUninitializedCapacity: members.count) { keys, count in
        for member in members {
          guard let key = Key(stringValue: member.key) else { continue }
          keys.initializeElement(at: count, to: key)
          count += 1
        }
      }
    }

    func contains(_ key: Key) -> Bool { value(for: key) != nil }

    func decodeNil(forKey key: Key) throws -> Bool {
      try value(for: key)?.isNull ?? decoder(for: key).decodeNil()
    }

    func decode<Decoded: Decodable>(_ type: Decoded.Type, forKey key: Key) throws -> Decoded {
      if !contains(key), type is any Unsaved.Type, let blank = Schema.blank(type) { return blank }
      return try decoder(for: key).decode(type)
    }

    // The commonest fields need no decoder of their own, and no cast, unless they are wrong.
    func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool { try leaf(for: key) }
    func decode(_ type: Int.Type, forKey key: Key) throws -> Int { try leaf(for: key) }
    func decode(_ type: Double.Type, forKey key: Key) throws -> Double { try leaf(for: key) }
    func decode(_ type: String.Type, forKey key: Key) throws -> String { try leaf(for: key) }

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

    @inline(__always)
    private func leaf<Decoded: Leaf & Decodable>(for key: Key) throws -> Decoded {
      if let value = value(for: key), let decoded = Decoded(leaf: value) { return decoded }
      return try decoder(for: key).decode(Decoded.self)
    }

    private func value(for key: Key) -> Value? {
      let name = key.stringValue
      return members[name] ?? decoder.defaults?[name]
    }

    private func decoder(for key: some CodingKey) throws -> ValueDecoder {
      let name = key.stringValue
      let defaults = decoder.defaults?[name]
      guard let value = members[name] ?? defaults else {
        throw DecodingError.keyNotFound(key, .init(codingPath: codingPath, debugDescription: "missing"))
      }
      return ValueDecoder(value, defaults: defaults, origin: (decoder, key))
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
      let origin: Origin = (decoder, AnyCodingKey(intValue: currentIndex))
      let decoded = try decode(ValueDecoder(elements[currentIndex], defaults: nil, origin: origin))
      currentIndex += 1
      return decoded
    }
  }
}
