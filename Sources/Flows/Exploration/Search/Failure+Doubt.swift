extension Failure {
  var hasOddAnswer: Bool { answers.contains { $0.isMadeUp && $0.sample?.origin == .odd } }

  /// Whether it may show only that an answer was made up badly. It must have been shrunk, to need all that it has.
  func isDoubtful(in scenario: Scenario) -> Bool {
    guard !hasOddAnswer else { return true }
    switch cause {
    // Its author had the stub's rows in mind.
    case .rule(let index) where scenario.flow.rules[index].needsWholeScreen:
      return answers.contains { $0.fault.omission != nil }
    case .rule, .invariant:
      // The rule broke on a record's mere arrival, so it may say what the service itself ensures.
      return answers.allSatisfy { $0.fault == Fault() }
        && trail.last?.answers.contains(where: \.isMadeUpRecord) == true
    default: return false
    }
  }
}

extension ScriptedAnswer {
  fileprivate var isMadeUpRecord: Bool {
    guard isMadeUp, case .unstubbed(_, let capability, _) = source,
      !BuiltInRequests.capabilities.contains(capability)
    else { return false }
    return (sample?.fields["result"] ?? sample?.fields["items"])?.leaves.count ?? 0 > 1
  }
}
