import FacetConfig

extension Scenario {
  /// The flow that repeats a failure, with the one rule that it breaks, if any.
  func text(of failure: Failure, seed: UInt64) -> String {
    var fields = Value.Object([("name", .string("\(flow.name), explored with seed \(seed)"))])
    for (key, value) in header { fields[key] = value }
    if failure.cause == .endless { fields["timeout"] = .string(timeout.spelled) }
    if case .hazard(let hazard) = failure.cause { fields["never"] = [.string(hazard.rawValue)] }
    // Once the bug is mended, a step may be refused, or a request be made that has no stub here.
    if !failure.isOfTheFlowItself { fields["lenient"] = true }
    let lists = [
      ("always", ruleIndices(for: failure.cause).map { rules[$0] }),
      ("stubs", stubs(for: failure.trail.flatMap(\.answers))), ("steps", failure.steps),
    ]
    let blocks = lists.filter { !$1.isEmpty }.flatMap { ["\($0):"] + Value.array($1).yamlLines(indent: 2) }
    return (Value.object(fields).yamlLines() + blocks).asLines
  }

  /// The rules that a failure with this cause may need.
  func ruleIndices(for cause: FailureCause) -> [Int] {
    if case .rule(let index) = cause { return [index] }
    return cause == .check ? Array(rules.indices) : []
  }

  /// Those that were used. The flow's own keep their order, and come before those that match a whole kind of request.
  private func stubs(for answers: [ScriptedAnswer]) -> [Value] {
    var sources = stubs.indices.map(ScriptedAnswer.Source.stub)
    for answer in answers where !sources.contains(answer.source) { sources.append(answer.source) }
    return sources.compactMap { source in
      var replies = answers.filter { $0.source == source }.map { $0.fields(stubs: stubs) }
      if case .unstubbed = source, replies.allSatisfy({ .object($0) == Sample.fake.fields }) { return nil }
      while replies.count > 1, replies[replies.count - 2] == replies.last { replies.removeLast() }
      guard let first = replies.first else { return nil }
      var fields = source.pattern(among: stubs).written
      for (key, value) in replies.count == 1 ? first : ["answers": .array(replies.map(Value.object))] {
        fields[key] = value
      }
      return .object(fields)
    }
  }
}

extension ScriptedAnswer.Source {
  func pattern(among stubs: [Scenario.WrittenStub]) -> RequestPattern {
    switch self {
    case .stub(let index): stubs[index].pattern
    case .unstubbed(let feature, let capability, let operation):
      RequestPattern(capability: capability, operation: operation, feature: feature, match: [:])
    }
  }
}
