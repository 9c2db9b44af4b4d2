/// Learns the form of Decodable types, and makes up values of them, by running their `init(from:)` on probes.
final class Prober {
  private struct Unmakeable: Error {}

  /// How often a type may appear inside itself in a sample.
  private static let recursionLimit = 2

  private var blanks: [ObjectIdentifier: Any] = [:]
  private var blanking: Set<ObjectIdentifier> = []
  private var making: [ObjectIdentifier] = []
  private var describing: [ObjectIdentifier] = []
  private var serial = 0
  /// Whether a type that it has described gives its own samples.
  private(set) var hasMetSampledType = false

  // MARK: Values

  func value<Made: Decodable>(_ type: Made.Type, _ variant: Variant) throws -> Made {
    let id = ObjectIdentifier(type)
    guard !variant.isBlank, making.count(where: { $0 == id }) < Self.recursionLimit else {
      return try blank(type)
    }
    making.append(id)
    defer { making.removeLast() }
    // A type may refuse a made-up value, as a range does bounds that are the wrong way round.
    return try (try? make(type, variant)) ?? blank(type)
  }

  func blank<Made: Decodable>(_ type: Made.Type) throws -> Made {
    let id = ObjectIdentifier(type)
    if let known = blanks[id], let blank = known as? Made { return blank }
    guard blanking.insert(id).inserted else { throw Unmakeable() }
    defer { blanking.remove(id) }
    let blank = try make(type, .blank)
    blanks[id] = blank
    return blank
  }

  private func make<Made: Decodable>(_ type: Made.Type, _ variant: Variant) throws -> Made {
    if let sampled = type as? any Sampled.Type, let sample = sampled.sample(variant, from: self) as? Made {
      return sample
    }
    return try derive(type, variant)
  }

  /// Makes up a value without regard to the samples that the type itself offers.
  func derive<Made: Decodable>(_ type: Made.Type, _ variant: Variant) throws -> Made {
    if let leaf = type as? any Leaf.Type {
      serial += 1
      return try leaf.schema.example(variant, serial: serial).decoded()
    }
    if let cases = EnumCases.all(type), !cases.isEmpty { return variant.pick(cases) }
    // An enum's case may hold the enum itself, or something that cannot be made: the next case is then tried.
    var attempt = 0
    while true {
      let probe = Probe(prober: self, variant: variant, caseIndex: variant.number + attempt)
      do {
        return try Made(from: probe)
      } catch {
        attempt += 1
        guard attempt < probe.caseNames?.count ?? 0 else { throw error }
      }
    }
  }

  /// The emptiest value of each case of an enum, or of any other type.
  func blankCases<Made: Decodable>(of type: Made.Type) -> [Made] {
    if let cases = EnumCases.all(type) { return cases }
    return (0..<(survey(type, caseIndex: 0).probe.caseNames?.count ?? 1)).compactMap {
      try? Made(from: Probe(prober: self, variant: .blank, caseIndex: $0))
    }
  }

  // MARK: Schemas

  func schema<Described: Decodable>(of type: Described.Type) -> Schema {
    if let leaf = type as? any Leaf.Type { return leaf.schema }
    if type is any Sampled.Type { hasMetSampledType = true }
    let name = Self.name(of: type)
    if let cases = EnumCases.all(type) as? [any Encodable & RawRepresentable], !cases.isEmpty {
      return .choice(name, cases.compactMap { try? Value(encoding: $0) })
    }
    let probe = survey(type, caseIndex: 0)
    let id = ObjectIdentifier(type)
    let isNamed = probe.probe.container == .keyed && !probe.probe.takesAnyKeys
    // Collections may recur on the way to a named type, which is where the reference then stands.
    if describing.count(where: { $0 == id }) > (isNamed ? 0 : 1) { return isNamed ? .reference(name) : .any }
    describing.append(id)
    defer { describing.removeLast() }
    guard let caseNames = probe.probe.caseNames else {
      return probe.isComplete || !isNamed ? schema(seenBy: probe.probe, name: name) : .any
    }
    let cases = caseNames.enumerated().map { index, caseName in
      Schema.Case(
        name: caseName, fields: survey(type, caseIndex: index).probe.nested.flatMap { fields(of: $1) },
        isEffectOnly: (type as? any ViewAction.Type).map { isEffectOnly(caseAt: index, of: $0) })
    }
    return .union(name, cases)
  }

  /// Several values are tried, as a parent's case may pass the question on to the child's action in it.
  private func isEffectOnly(caseAt index: Int, of type: any ViewAction.Type) -> Bool {
    (0..<32).allSatisfy { number in
      (try? type.init(from: Probe(prober: self, variant: Variant(number: number), caseIndex: index)))?
        .isEffectOnly != false
    }
  }

  private func survey(_ type: any Decodable.Type, caseIndex: Int) -> (probe: Probe, isComplete: Bool) {
    let probe = Probe(prober: self, variant: .survey, caseIndex: caseIndex)
    let isComplete = (try? type.init(from: probe)) != nil
    return (probe, isComplete)
  }

  private func schema(seenBy probe: Probe, name: Schema.TypeName) -> Schema {
    switch probe.container {
    case .none: .any
    case .single: commonSchema(of: probe.questions)
    case .unkeyed: .array(commonSchema(of: probe.questions))
    case .keyed:
      probe.takesAnyKeys ? .map(commonSchema(of: probe.questions)) : .object(name, fields(of: probe))
    }
  }

  private func fields(of probe: Probe) -> [Schema.Field] {
    probe.questions.map { Schema.Field(name: $0.name, schema: commonSchema(of: [$0])) }
      + probe.nested.map { Schema.Field(name: $0.name, schema: schema(seenBy: $0.probe, name: [$0.name])) }
  }

  private func commonSchema(of questions: [Probe.Question]) -> Schema {
    guard let first = questions.first, questions.allSatisfy({ $0.type == first.type }) else { return .any }
    return first.isOptional ? .optional(schema(of: first.type)) : schema(of: first.type)
  }

  /// Splits `Module.Outer.Inner<Module.Argument>` at the dots that lie outside brackets.
  static func name(of type: Any.Type) -> Schema.TypeName {
    var parts = [""]
    var depth = 0
    // A private or local type has a part like `(unknown context at $55d0)`, which differs from run to run.
    let pieces = String(reflecting: type).split(
      separator: "(unknown context at ", omittingEmptySubsequences: false)
    let stable = pieces.prefix(1) + pieces.dropFirst().map { $0.drop { $0 != "." }.dropFirst() }
    for character in stable.joined() {
      if character == "<" { depth += 1 } else if character == ">" { depth -= 1 }
      if character == ".", depth == 0 { parts.append("") } else { parts[parts.count - 1].append(character) }
    }
    return Array(parts.dropFirst())
  }
}
