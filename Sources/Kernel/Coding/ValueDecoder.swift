/// Decodes a `Value`, taking each field that it lacks from `defaults`.
///
/// Defaults apply field by field as a type asks for them, rather than by merging the two values: a merge
/// would bring back dictionary keys that were removed, and give an enum two cases at once.
///
/// With a ``Mender``, a type that fails is decoded a second time, with stand-ins for its parts. A type that tries
/// several forms by itself so gets its own way first.
final class ValueDecoder: Decoder {
  private typealias Origin = (parent: ValueDecoder, key: any CodingKey)

  private let value: Value
  private let defaults: Value?
  private let origin: Origin?

  private let mender: Mender?
  private let isMending: Bool

  convenience init(value: Value, defaults: Value? = nil, mender: Mender? = nil) {
    self.init(value, defaults: defaults, origin: nil, mender: mender, isMending: mender != nil)
  }

  private init(_ value: Value, defaults: Value?, origin: Origin?, mender: Mender?, isMending: Bool) {
    (self.value, self.defaults, self.origin) = (value, defaults, origin)
    (self.mender, self.isMending) = (mender, isMending)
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

  private func part(_ value: Value, defaults: Value? = nil, at key: any CodingKey) -> ValueDecoder {
    ValueDecoder(value, defaults: defaults, origin: (self, key), mender: mender, isMending: isMending)
  }

  private func copy(of value: Value, defaults: Value?, isMending: Bool) -> ValueDecoder {
    ValueDecoder(value, defaults: defaults, origin: origin, mender: mender, isMending: isMending)
  }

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
    guard let mender else { return try Decoded(from: self) }
    return try restore(type, mender: mender)
  }
}

// Saved state.
extension ValueDecoder {
  private func restore<Decoded: Decodable>(_ type: Decoded.Type, mender: Mender) throws -> Decoded {
    var defaults = defaults
    if defaults?.isNull != false {
      defaults =
        try (type as? any Restorable.Type).map { try Value(encoding: $0.defaults) }
        ?? mender.defaults(for: type)
    }
    do {
      return try Decoded(from: copy(of: value, defaults: defaults, isMending: false))
    } catch  where isMending {
      let mending = copy(of: value, defaults: defaults, isMending: true)
      let kept = try (type as? any MendableCollection.Type)?.init(keepingReadable: mending)
      return try kept.flatMap { $0 as? Decoded } ?? Decoded(from: mending)
    }
  }

  func readableElements<Element: Decodable>() throws -> [Element] {
    guard let elements = value.array else { throw mismatch(expected: "a list") }
    return try elements.enumerated().compactMap { index, element in
      try leavingOut { try part(element, at: AnyCodingKey(intValue: index)).decode(Element.self) }
    }
  }

  /// A dictionary for each entry, be that a member, or a key and its value in a list.
  func readableEntries<Entries: Decodable>() throws -> [Entries] {
    let pairs = value.array.map { all in
      stride(from: 0, to: all.count, by: 2).map { Value.array(Array(all[$0...].prefix(2))) }
    }
    guard let entries = value.object?.map({ Value.object([$0.key: $0.value]) }) ?? pairs else {
      throw mismatch(expected: "an object")
    }
    return try entries.compactMap { entry in
      try leavingOut { try Entries(from: copy(of: entry, defaults: nil, isMending: true)) }
    }
  }

  private func leavingOut<Element>(_ read: () throws -> Element) throws -> Element? {
    try mender?.reading(read) { (nil, "its element is left out") }
  }

  /// Reads a field, or else gives its default, or a blank.
  private func mending<Field: Decodable>(_ key: some CodingKey, read: () throws -> Field) throws -> Field {
    // A dictionary's keys are no enum, and it leaves an entry out instead.
    guard isMending, let mender, EnumCases.isEnum(type(of: key)) else { return try read() }
    return try mender.reading(read) {
      let name = key.stringValue
      if let known = defaults?[name], let field = try? known.decoded(as: Field.self) {
        return (field, "has its default")
      }
      return mender.blank(Field.self, named: name, isMissing: value[name] == nil).map { ($0, "is blank") }
    }
  }
}

extension ValueDecoder {
  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: ValueDecoder
    let members: Value.Object

    var codingPath: [any CodingKey] { decoder.codingPath }

    /// Every enum asks for these, and `compactMap` is several times slower with a generic result.
    var allKeys: [Key] {
      // With no capacity, that initializer writes to the empty array that all threads share.
      guard !members.isEmpty else { return [] }
      return [Key](unsafeUninitializedCapacity: members.count) { keys, count in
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
      return try member(for: key)
    }

    // An optional that cannot be read is `nil`, and not a blank of what it wraps.
    func decodeIfPresent<Decoded: Decodable>(_ type: Decoded.Type, forKey key: Key) throws -> Decoded? {
      try optional(for: key) { try decode(type, forKey: key) }
    }
    func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? { try optionalLeaf(for: key) }
    func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? { try optionalLeaf(for: key) }
    func decodeIfPresent(_ type: Double.Type, forKey key: Key) throws -> Double? {
      try optionalLeaf(for: key)
    }
    func decodeIfPresent(_ type: String.Type, forKey key: Key) throws -> String? {
      try optionalLeaf(for: key)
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
      return try member(for: key)
    }

    private func member<Decoded: Decodable>(for key: Key) throws -> Decoded {
      try decoder.mending(key) { try decoder(for: key).decode(Decoded.self) }
    }

    private func optionalLeaf<Decoded: Leaf & Decodable>(for key: Key) throws -> Decoded? {
      try optional(for: key) { try leaf(for: key) as Decoded }
    }

    private func optional<Decoded: Decodable>(for key: Key, read: () throws -> Decoded) throws -> Decoded? {
      guard value(for: key)?.isNull == false else { return nil }
      return decoder.isMending ? try member(for: key) as Decoded? : try read()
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
      return decoder.part(value, defaults: defaults, at: key)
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
      let decoded = try decode(decoder.part(elements[currentIndex], at: AnyCodingKey(intValue: currentIndex)))
      currentIndex += 1
      return decoded
    }
  }
}
