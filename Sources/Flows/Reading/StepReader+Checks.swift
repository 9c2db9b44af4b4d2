import FacetConfig
import FacetScreen

extension StepReader {
  func check(_ field: Field) -> Check? {
    switch field.name {
    case "state": state(field)
    case "holds": holds(field)
    case "snapshot": snapshot(field)
    case "requested": requested(field)
    case "in_flight": inFlight(field)
    case "exited": exited(field)
    default:
      field.oneOrMany().readAll(matcher).flatMap {
        $0.isEmpty
          ? field.reject("\(field.subject) needs some text") : .see($0, isWanted: field.name == "see")
      }
    }
  }

  private func matcher(_ field: Field) -> ScreenMatcher? {
    guard field.isMapping, let fields = field.fields(["text", "style", "color", "regex"]) else {
      return Self.screenText(field).map(ScreenMatcher.text)
    }
    guard let content = fields.requireOne(of: ["text", "regex"]) else { return nil }
    guard content.name == "text" else {
      for key in ["style", "color"] {
        fields[key]?.reportAtKey("'\(key)' goes with 'text', not with 'regex'")
      }
      return Self.regex(content)
    }
    let styles = fields["style"]?.oneOrMany().compactMap { $0.choice(Style.Attributes.names, noun: "style") }
    guard let text = Self.screenText(content) else { return nil }
    let color = fields["color"].flatMap(Self.color)
    guard styles != nil || color != nil else { return .text(text) }
    return text.contains("\n")
      ? content.reject("text with a '\(styles == nil ? "color" : "style")' is one line")
      : .styled(text, .init(styles ?? []), color: color)
  }

  private static func color(_ field: Field) -> ScreenColor? {
    guard let name = field.string() else { return nil }
    return ScreenColor(name: name)
      ?? field.reject("unknown colour \(name.quoted)\(name.suggestion(from: ScreenColor.names))")
  }

  /// Text that could be on a screen, or else `not_see` could never fail.
  private static func screenText(_ field: Field) -> String? {
    guard var text = field.nonEmptyString() else { return nil }
    // A block scalar ends in a line break that nobody means.
    if text.last == "\n", text.count > 1 { text.removeLast() }
    guard let control = text.unicodeScalars.first(where: { $0.value < 0x20 && $0 != "\n" }) else {
      return text
    }
    return field.reject("a screen never holds \(String(control).quoted); write what it shows in its place")
  }

  private static func regex(_ field: Field) -> ScreenMatcher? {
    guard let pattern = field.nonEmptyString() else { return nil }
    do {
      return .regex(try Regex(pattern).anchorsMatchLineEndings(), pattern: pattern)
    } catch {
      return field.reject("\(pattern.quoted) is not a regular expression: \(error)")
    }
  }

  private func state(_ field: Field) -> Check? {
    var mentions: [Mention] = []
    let features = field.entries()?.readAll { entry -> (feature: String, expected: ExpectedState)? in
      guard known.contains(featureAtKeyOf: entry), let expected = ExpectedState(entry) else { return nil }
      guard !expected.checksNothing else {
        entry.reportAtKey("this checks nothing; name a field of the state of \(entry.subject)")
        return nil
      }
      mentions += expected.bySchema.leaves.compactMap {
        mention(of: StatePath(feature: entry.name, steps: $0.steps), comparedWith: $0.value, in: entry)
      }
      return (entry.name, expected)
    }
    return features.flatMap {
      $0.isEmpty
        ? field.reject(expecting: "a feature and its fields, as in {counter: {count: 3}}")
        : .state($0, mentions)
    }
  }

  private func snapshot(_ field: Field) -> Check? {
    guard let name = field.nonEmptyString() else { return nil }
    guard name.utf8.count <= 100, name.allSatisfy({ $0.isLetter || $0.isNumber || "-_. ".contains($0) })
    else {
      return field.reject(expecting: "a short name of letters, digits, spaces, '-', '_' and '.'")
    }
    return .snapshot(name: name)
  }

  private func requested(_ field: Field) -> Check? {
    guard let fields = field.fields(StubReader.patternKeys + ["times"]) else { return nil }
    let times = fields["times"]?.int(in: 0...1_000_000)
    return StubReader(known: known).pattern(fields).map { .requested($0, times: times) }
  }

  private func inFlight(_ field: Field) -> Check? {
    let counts = 0...1_000_000
    guard field.isMapping else { return field.int(in: counts).map { .inFlight(nil, count: $0...$0) } }
    guard let fields = field.fields(StubReader.patternKeys + ["times", "at_most"]) else { return nil }
    var count = 1...Int.max
    if let limit = fields.atMostOne(of: ["times", "at_most"]), let number = limit.int(in: counts) {
      count = (limit.name == "times" ? number : 0)...number
    }
    guard fields.all.contains(where: { StubReader.patternKeys.contains($0.name) }) else {
      return .inFlight(nil, count: count)
    }
    return StubReader(known: known).pattern(fields).map { .inFlight($0, count: count) }
  }

  private func exited(_ field: Field) -> Check? {
    if field.isNull || field.node.value == true { return .exited(status: nil, output: nil) }
    if field.node.value == false { return .running }
    guard field.isMapping, let fields = field.fields(["status", "output"]) else {
      return field.int(in: 0...255).map { .exited(status: $0, output: nil) }
    }
    return .exited(status: fields["status"]?.int(in: 0...255), output: fields["output"]?.string())
  }
}
