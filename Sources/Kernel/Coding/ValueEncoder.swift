/// A type that may not be encoded as it would encode itself. The first cast of each type to a protocol searches every
/// conformance in the program, so this one spares most types four.
package protocol SpeciallyEncoded {}

/// A field that saved state leaves out.
package protocol Unsaved: SpeciallyEncoded {}

/// A collection whose order differs from run to run, and so is sorted when encoded.
private protocol Unordered: SpeciallyEncoded {
  /// How many elements of its array form belong together.
  static var entryLength: Int { get }
}

extension Set: Unordered {
  fileprivate static var entryLength: Int { 1 }
}

extension Dictionary: Unordered {
  fileprivate static var entryLength: Int { 2 }
}

/// Builds one `Value`. Nested containers get encoders of their own, which are gathered at the end.
final class ValueEncoder: Encoder {
  private enum Shape { case single, array, object }

  private let run: EncodingRun
  /// The type whose value it builds, if it is not a nested container.
  private let owner: Any.Type?
  private let path: CodingPath?
  /// If present, its members with other names may be `null`.
  private let wanted: Set<String>?
  private var shape = Shape.object
  private var single = Value.null
  private var elements: [Value] = []
  private var members = Value.Object()
  private var nested: [(key: any CodingKey, encoder: ValueEncoder)] = []

  init(_ run: EncodingRun, owner: Any.Type? = nil, path: CodingPath? = nil, wanted: Set<String>? = nil) {
    self.run = run
    self.owner = owner
    self.wanted = wanted
    self.path = path
  }

  var codingPath: [any CodingKey] { path?.keys ?? [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    shape = .object
    return KeyedEncodingContainer(Keyed(encoder: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    shape = .array
    return Unkeyed(encoder: self)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer {
    shape = .single
    return self
  }

  func encoded<Encoded: Encodable>(_ value: Encoded, at key: (any CodingKey)?) throws -> Value {
    if Encoded.self == String.self { return .string(unsafeBitCast(value, to: String.self)) }
    // Casting the type, as a cast of the value would see through an optional.
    guard Encoded.self is any SpeciallyEncoded.Type else { return try built(value, at: key) }
    if leafType(of: Encoded.self) != nil, let leaf = value as? any Leaf { return leaf.leaf }
    if let unordered = Encoded.self as? any Unordered.Type {
      return Self.sorted(try built(value, at: key), entryLength: unordered.entryLength)
    }
    guard Encoded.self is any AnyArray.Type, let array = value as? any AnyArray else {
      return try built(value, at: key)
    }
    return try run.value(of: array) {
      try built(value, at: key)
    } orElement: { element, index in
      try ValueEncoder(run, path: key.map { CodingPath(path, $0) } ?? path)
        .encoded(element, at: AnyCodingKey(intValue: index))
    }
  }

  private func built<Encoded: Encodable>(_ value: Encoded, at key: (any CodingKey)?) throws -> Value {
    if Encoded.self is AnyClass { run.notes.hasObjects = true }
    let encoder = ValueEncoder(
      run, owner: Encoded.self, path: key.map { CodingPath(path, $0) } ?? path,
      wanted: key == nil ? wanted : nil)
    try value.encode(to: encoder)
    return encoder.result()
  }

  private static func sorted(_ value: Value, entryLength: Int) -> Value {
    if let members = value.object {
      return .object(Value.Object(members.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }))
    }
    let elements = value.array ?? []
    let entries = stride(from: 0, to: elements.count, by: entryLength).map { start in
      (number: elements[start].double ?? 0, text: elements[start].json, start: start)
    }
    return .array(entries.sorted(by: <).flatMap { elements[$0.start..<$0.start + entryLength] })
  }

  private func omit(_ key: some CodingKey) {
    guard let owner else { return }
    run.notes.omitted.insert(SavedFields.Field(owner: ObjectIdentifier(owner), name: key.stringValue))
  }

  private func nestedEncoder(at key: any CodingKey) -> ValueEncoder {
    let encoder = ValueEncoder(run, path: CodingPath(path, key))
    if shape == .array { elements.append(.null) } else { members[key.stringValue] = .null }
    nested.append((key, encoder))
    return encoder
  }

  private func result() -> Value {
    for (key, encoder) in nested {
      if shape == .array, let position = key.intValue {
        elements[position] = encoder.result()
      } else {
        members[key.stringValue] = encoder.result()
      }
    }
    switch shape {
    case .single: return single
    case .array: return .array(elements)
    case .object: return .object(members)
    }
  }
}

extension ValueEncoder: SingleValueEncodingContainer {
  func encodeNil() { single = .null }
  func encode(_ value: some Encodable) throws { single = try encoded(value, at: nil) }
}

extension ValueEncoder {
  private struct Keyed<Key: CodingKey>: KeyedEncodingContainerProtocol {
    let encoder: ValueEncoder

    var codingPath: [any CodingKey] { encoder.codingPath }

    func encodeNil(forKey key: Key) { encoder.members[key.stringValue] = .null }

    // The commonest fields skip the casts below, which would take much of the time of saving a large state.
    func encode(_ value: String, forKey key: Key) { encoder.members[key.stringValue] = value.leaf }
    func encode(_ value: Int, forKey key: Key) { encoder.members[key.stringValue] = .int(value) }
    func encode(_ value: Bool, forKey key: Key) { encoder.members[key.stringValue] = value.leaf }
    func encode(_ value: Double, forKey key: Key) { encoder.members[key.stringValue] = value.leaf }

    func encode<Encoded: Encodable>(_ value: Encoded, forKey key: Key) throws {
      if encoder.run.omitsUnsaved, Encoded.self is any SpeciallyEncoded.Type, Encoded.self is any Unsaved.Type
      {
        return encoder.omit(key)
      }
      if encoder.wanted?.contains(key.stringValue) == false { return encodeNil(forKey: key) }
      let value = try encoder.encoded(value, at: key)
      encoder.members[key.stringValue] = value
    }

    // `nil` is written out, so that restoring can tell a cleared field from one that a later build added.
    // The protocol has a default for each of these types, which would win over the generic method.
    func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Bool?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: String?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Double?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Float?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Int?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Int8?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Int16?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Int32?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: Int64?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: UInt?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: UInt8?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: UInt16?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: UInt32?, forKey key: Key) throws { try put(value, key) }
    func encodeIfPresent(_ value: UInt64?, forKey key: Key) throws { try put(value, key) }

    private func put(_ value: (some Encodable)?, _ key: Key) throws {
      guard let value, encoder.wanted?.contains(key.stringValue) != false else {
        return encodeNil(forKey: key)
      }
      let encoded = try encoder.encoded(value, at: key)
      encoder.members[key.stringValue] = encoded
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested>
    {
      encoder.nestedEncoder(at: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
      encoder.nestedEncoder(at: key).unkeyedContainer()
    }

    func superEncoder() -> any Encoder { encoder.nestedEncoder(at: AnyCodingKey("super")) }
    func superEncoder(forKey key: Key) -> any Encoder { encoder.nestedEncoder(at: key) }
  }

  private struct Unkeyed: UnkeyedEncodingContainer {
    let encoder: ValueEncoder

    var codingPath: [any CodingKey] { encoder.codingPath }
    var count: Int { encoder.elements.count }
    private var nextKey: AnyCodingKey { AnyCodingKey(intValue: count) }

    func encodeNil() { encoder.elements.append(.null) }

    func encode(_ value: some Encodable) throws {
      let value = try encoder.encoded(value, at: nextKey)
      encoder.elements.append(value)
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> {
      superEncoder().container(keyedBy: type)
    }

    func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { superEncoder().unkeyedContainer() }
    func superEncoder() -> any Encoder { encoder.nestedEncoder(at: nextKey) }
  }
}
