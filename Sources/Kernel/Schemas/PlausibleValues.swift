/// Makes up values such as a person or a server might give: readable texts, small numbers, and ids that are in use.
struct PlausibleValues {
  static let texts = [
    "Morning market", "Alpine lake", "Night train", "Café São João", "Harbour lights", "Paper maps", "你好 🙂",
    "A line so long that a narrow view will have to wrap it or cut it short somewhere",
  ]
  private static let depthLimit = 8

  /// Whether an effect may be running, and so may send what only effects do.
  var hasEffects = false
  private var generator = SeededGenerator(seed: 1)
  private var ids: [Value] = []
  private var serial = 0
  private var textCount = 0
  /// Decides which cases this walk leaves out. With none, it uses all.
  private var caseFilter: UInt64?
  private var enclosing: [Schema.TypeName: Schema] = [:]
  private var caseNames: [String] = []

  mutating func beginWalk(usingEveryCase: Bool) {
    (serial, textCount, caseFilter) = (0, 0, usingEveryCase ? nil : generator.next())
  }

  mutating func noteIDs(in state: some Encodable) {
    func ids(in value: Value) -> [Value] {
      value.array?.flatMap(ids) ?? value.object?.flatMap { $0.key == "id" ? [$0.value] : ids(in: $0.value) }
        ?? []
    }
    self.ids = (try? Value(encoding: state)).map(ids) ?? []
  }

  /// An action, and the names of its cases joined by dots.
  mutating func action(of schema: Schema) -> (value: Value, name: String)? {
    caseNames = []
    return value(of: schema).map { ($0, $0.string ?? caseNames.joined(separator: ".")) }
  }

  /// An argument of a case mostly names something that is there, while a struct's `id` is a new one.
  mutating func value(of schema: Schema, named name: String = "", isArgument: Bool = false, depth: Int = 0)
    -> Value?
  {
    guard depth < Self.depthLimit else { return nil }
    switch schema {
    case .optional(let inner):
      guard number(below: 6) > 0 else { return .null }
      return value(of: inner, named: name, isArgument: isArgument, depth: depth) ?? .null
    case .array(let element):
      return .array((0..<pick([3, 3, 4, 1, 0])).compactMap { _ in value(of: element, depth: depth + 2) })
    case .map(let element):
      return members(["1", "2"].map { Schema.Field(name: $0, schema: element) }, depth: depth + 1) ?? [:]
    case .object(let type, let fields):
      enclosing[type] = schema
      return members(fields, depth: depth)
    case .union(let type, let cases):
      enclosing[type] = schema
      let offered = cases.filter(isOffered)
      guard !offered.isEmpty else { return nil }
      let chosen = pick(offered)
      if depth == 0 || isArgument { caseNames.append(chosen.name) }
      return members(chosen.fields, areArguments: true, depth: depth).map { .object([chosen.name: $0]) }
    case .reference(let type):
      return enclosing[type].flatMap { value(of: $0, isArgument: isArgument, depth: depth + 2) }
    case .choice(_, let values): return values.isEmpty ? nil : pick(values)
    default:
      return (isArgument ? knownID(for: schema, named: name) : nil) ?? leaf(schema, named: name.lowercased())
    }
  }

  private func isOffered(_ member: Schema.Case) -> Bool {
    guard hasEffects || member.isEffectOnly != true else { return false }
    guard let caseFilter else { return true }
    var choice = SeededGenerator(seed: caseFilter ^ member.name.stableHash)
    return !choice.next().isMultiple(of: 4)
  }

  private mutating func members(_ fields: [Schema.Field], areArguments: Bool = false, depth: Int) -> Value? {
    var members = Value.Object()
    for field in fields {
      guard let value = value(of: field.schema, named: field.name, isArgument: areArguments, depth: depth + 1)
      else {
        return nil
      }
      members[field.name] = value
    }
    return .object(members)
  }

  private mutating func knownID(for schema: Schema, named name: String) -> Value? {
    let isUnlabelled = name.hasPrefix("_")
    guard isUnlabelled || name == "id" || name.hasSuffix("ID") || name.hasSuffix("Id") else { return nil }
    let fitting: [Value] =
      switch schema {
      case .integer: ids.filter { $0.int != nil }
      case .uuid: ids.filter { $0.string != nil }
      // With no label, a string is as likely to be what was typed.
      case .string where !isUnlabelled || pick([false, true]): ids.filter { $0.string != nil }
      default: []
      }
    return fitting.isEmpty ? nil : pick(fitting)
  }

  private mutating func leaf(_ schema: Schema, named name: String) -> Value {
    switch schema {
    case .integer, .string, .uuid:
      guard name == "id" || schema == .uuid else { break }
      serial += 1
      return schema.example(Variant(number: 1).field("id"), serial: serial)
    default: return schema.example(Variant(number: 1 + number(below: 2)), serial: 0)
    }
    guard schema == .string else {
      return ["index", "row", "position", "offset", "start", "depth"].contains(name)
        ? 0 : pick([1, 2, 3, 5, 12])
    }
    textCount += 1
    if name.hasSuffix("email") { return "person\(textCount)@example.com" }
    if name.hasSuffix("url") { return "https://example.com/\(textCount)" }
    return .string(Self.texts[(textCount - 1) % Self.texts.count])
  }

  private mutating func number(below limit: Int) -> Int { Int(generator.next() % UInt64(limit)) }

  mutating func pick<Choice>(_ choices: [Choice]) -> Choice { choices[number(below: choices.count)] }
}
