import FacetScreen

/// Makes up text and arguments: from edge values, from what the flow mentions, and from what the run shows.
struct Vocabulary {
  /// Few, so that the same one comes twice.
  private static let plainTexts = ["a", "b", "ab", "milk", "1", "2"]
  static let marks = ##"!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"##.map(String.init)
  static let edgeTexts = [
    " ", " a ", "A", "a b", "你好🙂", "e\u{301}", "0", "-1", "1.5", "42", "99999999999999999999", "1e999", "nan",
    "9223372036854775807",
    #"%s {x} "q" 'y' <b> \ ${X} * ("#, "../a/b.txt", "a@example.com", "https://example.com/a?b=c",
    "2025-02-30",
    String(repeating: "long ", count: 60), String(repeating: "W", count: 200),
  ]
  /// Their counts of bytes, scalars, characters and cells differ in every way.
  private static let units = ["x", "\u{E9}", "e\u{301}", "你", "🙂", "👩‍👩‍👧"]

  private(set) var words: [String] = []
  private var numbers: [Int] = []
  /// The words that rules look for on the screen. To type one would break a rule that the feature has kept.
  private var watchedWords: [String] = []

  /// Takes the words and numbers of a flow's steps, rules and stubs' patterns, which are what its author cares for.
  init(_ scenario: Scenario) {
    let typed = scenario.opening.flatMap { [$0["type"], $0["paste"], $0["send"]?["args"]] }.compactMap(\.self)
    for leaf in Value.array(typed + scenario.stubs.map { .object($0.pattern.match) }).leaves() {
      let text = leaf.value.string ?? leaf.value.json
      // Of an address, the end is what tells one stub from another.
      let parts = text.split { "*=/?&\n".contains($0) }.map(String.init)
      words += parts.suffix(1).filter { $0.count < 40 }.map { $0.replacing("%20", with: " ") }
    }
    for text in Value.array(scenario.rules).leaves().map({ $0.value.string ?? $0.value.json }) {
      words += text.split(omittingEmptySubsequences: false) { $0 == "\"" || $0 == "'" }.enumerated()
        .filter { !$0.offset.isMultiple(of: 2) && !$0.element.isEmpty }.map { String($0.element) }
      numbers += text.split { !$0.isNumber && $0 != "-" }.compactMap { Int($0) }
    }
    for case (let name, .string(let text)) in Value.array(scenario.rules).leaves()
    where ["see", "not_see", "text", "regex"].contains(name) {
      watchedWords += text.split { !$0.isLetter }.filter { $0.count > 2 }.map(String.init)
    }
    numbers = (numbers + words.compactMap { Int($0) }).flatMap { [$0 &- 1, $0, $0 &+ 1] }
    words = words.filter { $0.printable == $0 }
  }

  /// Never empty, and all of it can be typed.
  func text(on grid: Grid, using random: inout SeededGenerator) -> String {
    let pool: [String] =
      switch random.below(10) {
      case 0, 1: Self.edgeTexts
      // A part of a word, as a filter gets, leaves some rows and not others.
      case 2, 3:
        grid.words.randomElement(using: &random).map { [$0, String($0.prefix(1)), String($0.prefix(3))] }
          ?? []
      case 4: Self.marks
      case 5..<8 where !words.isEmpty: words
      // Of middling length, to pass a limit by one count and not by another.
      case 8: [String(repeating: random.pick(Self.units), count: random.pick([2, 4, 8, 16, 32, 64]))]
      default: []
      }
    return pool.randomElement(using: &random).flatMap { isWatched($0) ? nil : $0 }
      ?? random.pick(Self.plainTexts)
  }

  /// Often, a text that something with this name would accept.
  func text(fitting name: FieldName, using random: inout SeededGenerator) -> String? {
    let texts = name.fittingTexts.filter { !isWatched($0) }
    return !texts.isEmpty && random.chance(0.5) ? random.pick(texts) : nil
  }

  /// Arguments for an action of a feature with this state. An id or a name is most useful if it is one of the state's.
  func arguments(for fields: [Schema.Field], state: Value, grid: Grid, using random: inout SeededGenerator)
    -> Value.Object
  {
    let leaves = state.leaves().filter { $0.value.string.map(isWatched) != true }
    func value(_ schema: Schema, name: String, depth: Int) -> Value {
      let fitting = leaves.filter { schema.admits(leaf: $0.value) }
      let namesakes = fitting.filter { $0.name == name }
      if !namesakes.isEmpty, random.chance(0.6) { return random.pick(namesakes).value }
      if !fitting.isEmpty, random.chance(schema == .uuid ? 0.8 : 0.15) { return random.pick(fitting).value }
      let count = depth < 3 ? random.below(4) : 0
      switch schema {
      case .optional(let wrapped): return count == 0 ? .null : value(wrapped, name: name, depth: depth)
      case .array(let element):
        return .array((0..<count).map { _ in value(element, name: name, depth: depth + 1) })
      case .map(let element):
        let keys = Self.plainTexts.prefix(count)
        return .object(Value.Object(keys.map { ($0, value(element, name: $0, depth: depth + 1)) }))
      case .object(_, let fields): return .object(members(fields, depth: depth + 1))
      case .union(_, let cases) where !cases.isEmpty:
        let chosen = random.pick(cases)
        return .object([chosen.name: .object(members(chosen.fields, depth: depth + 1))])
      case .string, .any:
        if let text = text(fitting: FieldName(name), using: &random) { return .string(text) }
        return random.chance(0.1) ? random.pick(["", "a\nb"]) : .string(text(on: grid, using: &random))
      default: return scalar(schema, using: &random)
      }
    }
    func members(_ fields: [Schema.Field], depth: Int) -> Value.Object {
      Value.Object(fields.map { ($0.name, value($0.schema, name: $0.name, depth: depth)) })
    }
    return members(fields, depth: 0)
  }

  func isWatched(_ text: String) -> Bool { watchedWords.contains { text.contains($0) } }

  private func scalar(_ schema: Schema, using random: inout SeededGenerator) -> Value {
    switch schema {
    case .bool: return .bool(random.chance(0.5))
    case .integer(let bits, let isSigned):
      let largest = Int.max >> max(64 - bits - (isSigned ? 0 : 1), 0)
      let smallest = isSigned ? -largest - 1 : 0
      let pool =
        random.chance(0.2) ? [-1, 10, 100, 1_000, smallest, largest] : random.chance(0.4) ? numbers : []
      return .int(min(max(pool.isEmpty ? random.below(5) : random.pick(pool), smallest), largest))
    case .number: return random.pick([0, 1, 2, 0.5, -1, 100, 1e9, -1e9, 1e300] + numbers.map(Value.int))
    case .duration: return random.pick([0, 0.25, 1, 60, 86_400])
    case .date: return random.pick([0, 951_782_400, 1_735_689_600, 4_102_444_800])
    case .uuid: return "00000000-0000-4000-8000-000000000001"
    case .url: return random.pick(["https://example.com", "https://example.com/a?b=c"])
    case .data: return random.pick(["", "U2FtcGxl", "/w=="])
    case .choice(_, let values) where !values.isEmpty: return random.pick(values)
    default: return .null
    }
  }
}

extension Schema {
  fileprivate func admits(leaf: Value) -> Bool {
    switch (self, leaf) {
    case (.integer, .int), (.number, .int), (.number, .double), (.string, .string): true
    case (.uuid, .string(let text)): UUID(uuidString: text) != nil
    default: false
    }
  }
}

extension Value {
  /// Its scalars, each with the name of the field that holds it. Of a long list, only the first count.
  fileprivate func leaves(name: String = "") -> [(name: String, value: Value)] {
    switch self {
    case .array(let elements): elements.prefix(50).flatMap { $0.leaves(name: name) }
    case .object(let members): members.prefix(200).flatMap { $0.value.leaves(name: $0.key) }
    default: [(name, self)]
    }
  }
}
