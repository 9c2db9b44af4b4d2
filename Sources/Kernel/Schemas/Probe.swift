/// A decoder with no data: it notes what a type asks for, and answers with made-up values.
final class Probe: Decoder {
  /// One value that was asked for.
  struct Question {
    let name: String
    let type: any Decodable.Type
    let isOptional: Bool
  }

  enum Container { case none, single, keyed, unkeyed }

  let prober: Prober
  let variant: Variant
  /// Which case to offer an enum.
  let caseIndex: Int

  private(set) var container = Container.none
  private(set) var questions: [Question] = []
  /// The names of the cases, if the type is an enum that asked which one it holds.
  private(set) var caseNames: [String]?
  /// Whether the type took whatever keys there were, as a dictionary does.
  private(set) var takesAnyKeys = false
  /// The probes of nested containers, which hold the fields of an enum's case.
  private(set) var nested: [(name: String, probe: Probe)] = []
  private var optionalNames: Set<String> = []

  init(prober: Prober, variant: Variant, caseIndex: Int = 0) {
    self.prober = prober
    self.variant = variant
    self.caseIndex = caseIndex
  }

  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
    container = .keyed
    return KeyedDecodingContainer(Keyed(probe: self))
  }

  func unkeyedContainer() -> any UnkeyedDecodingContainer {
    container = .unkeyed
    return Unkeyed(probe: self)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer {
    container = .single
    return self
  }

  private func answerNil(_ name: String, _ variant: Variant) -> Bool {
    optionalNames.insert(name)
    return variant.isAbsent
  }

  private func answer<Asked: Decodable>(_ name: String, _ type: Asked.Type, _ variant: Variant) throws
    -> Asked
  {
    questions.append(Question(name: name, type: type, isOptional: optionalNames.contains(name)))
    return try prober.value(type, variant)
  }

  private func nestedProbe(_ name: String) -> Probe {
    let probe = Probe(prober: prober, variant: variant)
    nested.append((name, probe))
    return probe
  }
}

extension Probe: SingleValueDecodingContainer {
  func decodeNil() -> Bool { answerNil("", variant) }
  func decode<Asked: Decodable>(_ type: Asked.Type) throws -> Asked { try answer("", type, variant) }
}

extension Probe {
  private struct Keyed<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let probe: Probe

    var codingPath: [any CodingKey] { [] }

    var allKeys: [Key] {
      guard let keys = EnumCases.all(Key.self) else {
        probe.takesAnyKeys = true
        // Digits suit both string and integer keys.
        return (0..<probe.variant.elementCount).compactMap { Key(stringValue: "\($0 + 1)") }
      }
      probe.caseNames = keys.map(\.stringValue)
      return keys.isEmpty ? [] : [keys[probe.caseIndex % keys.count]]
    }

    func contains(_ key: Key) -> Bool { true }

    func decodeNil(forKey key: Key) -> Bool {
      probe.answerNil(key.stringValue, probe.variant.field(key.stringValue))
    }

    func decode<Asked: Decodable>(_ type: Asked.Type, forKey key: Key) throws -> Asked {
      try probe.answer(key.stringValue, type, probe.variant.field(key.stringValue))
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedDecodingContainer<Nested>
    {
      probe.nestedProbe(key.stringValue).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedDecodingContainer {
      probe.nestedProbe(key.stringValue).unkeyedContainer()
    }

    func superDecoder() -> any Decoder { probe.nestedProbe("super") }
    func superDecoder(forKey key: Key) -> any Decoder { probe.nestedProbe(key.stringValue) }
  }

  /// It reports an end, for collections, but answers beyond it, for types that read a fixed number.
  private struct Unkeyed: UnkeyedDecodingContainer {
    let probe: Probe
    var currentIndex = 0

    var codingPath: [any CodingKey] { [] }
    var count: Int? { nil }
    var isAtEnd: Bool { currentIndex >= probe.variant.elementCount }

    func decodeNil() -> Bool { probe.answerNil("", .survey) }

    mutating func decode<Asked: Decodable>(_ type: Asked.Type) throws -> Asked {
      currentIndex += 1
      return try probe.answer("", type, probe.variant.element(currentIndex - 1))
    }

    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested>
    {
      try superDecoder().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
      try superDecoder().unkeyedContainer()
    }

    mutating func superDecoder() -> any Decoder {
      currentIndex += 1
      return probe.nestedProbe("")
    }
  }
}
