import FacetConfig
import FacetScreen

/// What is explored: a flow that needs no other file, has no secrets, and reaches nothing outside.
///
/// It is written as a found flow will be, and read back. So what fails here fails in that file, wherever it is put.
struct Scenario {
  struct WrittenStub {
    let pattern: RequestPattern
    /// The keys of each answer in turn. The last repeats.
    let answers: [Value.Object]
    let line: Int
  }

  /// The keys that say how a run starts.
  let header: Value.Object
  /// The header as it reads, with the rules.
  private(set) var flow: Flow
  let stubs: [WrittenStub]
  let actions: ActionCatalogue
  /// The items of `always`.
  private(set) var rules: [Value] = []
  /// The flow's own steps, with their checks if those can still be expected to pass.
  private(set) var opening: [Value] = []
  /// The viewers that take turns.
  let participants: [Participant]
  /// Whether it behaves as the flow that it was made from.
  let isFaithful: Bool
  /// The real time that an update, or coming to rest, may take.
  let timeout: Duration
  /// What a user should know of how it differs from the flow.
  private(set) var notes: [String] = []

  init(_ original: Flow, runner: FlowRunner, runsProcessPlugins: Bool, viewerCount: Int = 1) throws {
    participants = original.participants(atLeast: viewerCount)
    let mask = SecretMask(original.factory.configuration)
    let config = try StandaloneConfig(original, mask: mask, runsProcessPlugins: runsProcessPlugins)
    let size = original.size ?? .standard
    var header: Value.Object = [
      "config": .object(config.members), "size": .string("\(size.width)x\(size.height)"),
    ]
    for key in ["time", "seed"] { header[key] = original.entries[key]?.valueKeepingSpelling }
    let saved = original.entries["saved"]?.value.object?.filter { !config.leftOut.contains($0.key) }
    header["saved"] = saved.map { mask.masked(.object(Value.Object($0.map { ($0.key, $0.value) }))) }
    header["timeout"] = original.timeout.map { .string($0.spelled) }
    header["fixtures"] = original.fixtures.map { .string($0.folder) }
    header["strict"] = true
    self.header = header
    flow = try runner.read(SourceFile(Value.object(header).yamlLines().asLines, name: original.path))
    flow.name = mask.masked(original.name)
    // A real program may be slow to start.
    timeout = original.timeout ?? .seconds(runsProcessPlugins ? 10 : 2)
    flow.timeout = timeout
    actions = ActionCatalogue(flow)
    flow.hazards = original.hazards ?? Hazard.allCases
    stubs = original.stubs.map { WrittenStub($0, mask: mask) }
    isFaithful =
      original.live.isEmpty && !original.isLenient && original.size != nil && config.leftOut.isEmpty
      && original.factory.configuration.secrets.isEmpty && original.factory.configuration.variables.isEmpty
    notes = config.notes
    if !original.live.isEmpty { notes.append("'live' is ignored: requests with no stub get made-up answers") }
    try readStepsAndRules(of: original, mask: mask)
  }

  /// Those that name a feature that was left out cannot be read, and go too.
  private mutating func readStepsAndRules(of original: Flow, mask: SecretMask) throws {
    func items(_ key: String) -> [Value] {
      original.entries[key]?.valueKeepingSpelling.array?.map(mask.masked) ?? []
    }
    let reader = FlowPartReader(for: flow)
    for (var written, step) in zip(items("steps"), original.steps) where step.only != .web {
      // Its config has no people.
      if case .turn(let participant) = step.kind { written = .step("as", participant.written()) }
      switch (try? reader.step(written))?.kind {
      case nil, .check(.snapshot): break
      case .check: if isFaithful { opening.append(written) }
      default: opening.append(isFaithful ? written : written.withoutReply)
      }
    }
    if !isFaithful, original.steps.contains(where: \.checksSomething) {
      notes.append("the checks among the flow's steps are skipped, as it does not run quite as written")
    }
    rules = items("always").filter { (try? reader.rules([$0])) != nil }
    flow.rules = try reader.rules(rules)
    if rules.count < original.rules.count {
      notes.append("rules about features that are left out are skipped")
    }
  }
}

extension Flow {
  /// The first viewer and those that its steps name; then the config's people who can do something; then strangers.
  fileprivate func participants(atLeast count: Int) -> [Participant] {
    var all = [Participant.first]
    for case .turn(let participant) in steps.map(\.kind) where !all.contains(participant) {
      all.append(participant)
    }
    let listed = Team(factory.configuration).listed.filter { $0.access != .watch }
    for person in listed + (1...count).map({ Person(name: "guest\($0)", access: .control) })
    where all.count < count && !all.contains(where: { $0.person.name == person.name }) {
      all.append(Participant(person: person))
    }
    return all
  }
}

extension ScriptedAnswer {
  /// The keys that a stub would give it.
  func fields(stubs: [Scenario.WrittenStub]) -> Value.Object {
    guard case .stub(let index) = source else { return fault.applied(to: sample?.fields.object ?? [:]) }
    return fault.applied(to: stubs[index].answers[turn])
  }
}

extension Scenario.WrittenStub {
  fileprivate init(_ stub: Stub, mask: SecretMask) {
    // In a pattern, asterisks match the secret and what stands in for it alike.
    func masked(_ value: Value) -> Value {
      switch value {
      case .string(let text): .string(mask.everywhere(in: text))
      case .array(let elements): .array(elements.map(masked))
      case .object(let members): .object(Value.Object(members.map { ($0.key, masked($0.value)) }))
      default: mask.touches(value) ? "*" : value
      }
    }
    let given = stub.pattern
    pattern = RequestPattern(
      capability: given.capability, operation: given.operation, feature: given.feature,
      match: masked(.object(given.match)).object ?? [:])
    answers = stub.replies.map {
      mask.masked(.object($0.written(isHTTP: given.capability == HTTP.capability))).object ?? [:]
    }
    line = stub.line
  }
}

extension Value {
  /// The step, without a check of what it is answered with.
  var withoutReply: Value {
    guard var fields = self["send"]?.object else { return self }
    fields["reply"] = nil
    return .step("send", .object(fields))
  }
}
