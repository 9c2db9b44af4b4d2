import FacetScreen

// A check that is false throws a `StepFailure`. One that makes no sense throws a `FacetError`, which no `when` hides.
extension FlowDriver {
  /// An `eventually` whose check has yet to pass.
  struct Obligation {
    let rule: Rule
    let participant: Participant
    /// When its `when` passed, in virtual time.
    let start: Duration
    let deadline: Duration
  }

  /// Checks the flow's `always` for the viewer whose turn it is, and the invariants that features state in Swift.
  func verifyRules() throws {
    names.look(in: viewer)
    for rule in rules where rule.patience == nil && isInForce(rule) {
      try blaming(rule) {
        if let condition = rule.condition, try !passes(condition) { return }
        appliedRules.insert(rule.index)
        try verify(rule.check)
      }
    }
    try followObligations()
    for feature in startedFeatures {
      guard let broken = (feature.running as? any TypedRunner)?.brokenInvariant else { continue }
      let state = (try? feature.state).map { ["state: \($0.json.abridged)"] } ?? []
      let child = broken.children.isEmpty ? [] : ["in the child: " + broken.children.joined(separator: " > ")]
      throw StepFailure(
        "an invariant of \(feature.id.quoted) does not hold: \(broken.name)", details: child + state,
        cause: .invariant(broken.name))
    }
  }

  /// Ends the obligations that are met, fails for one whose time is up, and takes on new ones.
  func followObligations() throws {
    guard exit == nil else { return obligations.removeAll() }
    for rule in rules {
      guard let patience = rule.patience, isInForce(rule),
        !obligations.contains(where: { $0.rule.index == rule.index && $0.participant == participant })
      else { continue }
      try blaming(rule) {
        guard try rule.condition.map(passes) ?? true else { return }
        appliedRules.insert(rule.index)
        obligations.append(
          Obligation(rule: rule, participant: participant, start: now, deadline: now + patience))
      }
    }
    guard !obligations.isEmpty else { return }
    let current = participant
    obligations = try obligations.filter(isOpen)
    if participant != current { try turn(to: current) }
  }

  /// Lets time run on until every obligation that the steps have left is met, or one fails.
  func awaitObligations() throws {
    let end = now
    while let deadline = obligations.filter({ $0.start <= end }).map(\.deadline).min() {
      try advance(by: min(timeToNextDeadline ?? deadline - now, deadline - now))
      try followObligations()
    }
  }

  /// Gives the turn to the obligation's viewer, so that a failure shows that screen.
  private func isOpen(_ obligation: Obligation) throws -> Bool {
    let rule = obligation.rule
    if obligation.participant != participant { try turn(to: obligation.participant) }
    guard isInForce(rule) else { return false }
    return try blaming(rule) {
      guard now >= obligation.deadline else { return try !passes(rule.check) }
      do {
        try verify(rule.check)
        return false
      } catch let failure as StepFailure {
        let wait = (obligation.deadline - obligation.start).spelled
        throw StepFailure("after \(wait) of waiting, \(failure.message)", details: failure.details)
      }
    }
  }

  /// A rule says nothing to someone who may not see its features.
  private func isInForce(_ rule: Rule) -> Bool {
    !(excusesHiddenText && rule.needsWholeScreen && isScreenReduced)
      && (viewer.person.isOwner
        || rule.features.allSatisfy { id in viewer.features.contains { $0.id == id } })
  }

  private func blaming<Output>(_ rule: Rule, _ work: () throws -> Output) throws -> Output {
    do {
      return try work()
    } catch {
      let failure = StepFailure(error)
      throw StepFailure(
        failure.message, details: ["always: \(rule.text)"] + failure.details,
        cause: error is StepFailure ? .rule(rule.index) : .check)
    }
  }

  /// The indices of the rules that would be broken now, but for their conditions.
  package var nearlyBrokenRules: [Int] {
    rules.filter { $0.condition != nil && (try? passes($0.check)) == false }.map(\.index)
  }

  func verify(_ comparison: Comparison) throws {
    let sides = [comparison.left, comparison.right]
    let values = try sides.map(value)
    guard try !comparison.holds(values[0], values[1]) else { return }
    let details = zip(sides, values).compactMap { side, value -> String? in
      guard let path = side.path else { return nil }
      let state = value.isNull ? try? viewer.feature(path.feature).state : nil
      return state.flatMap(path.explainAbsence)
        ?? "\(side) = \(value.json.abridged)"
    }
    throw StepFailure("\(comparison.text.quoted) does not hold", details: details)
  }

  private var isScreenReduced: Bool {
    let (size, first) = (viewerScreen.grid.size, flow.size ?? .standard)
    return viewerScreen.hasOverlay || size.width < first.width || size.height < first.height
  }

  private func passes(_ check: Check) throws -> Bool {
    try names.verifyDeclared(in: check)
    do { try verify(check) } catch is StepFailure { return false }
    return true
  }

  private func value(of side: Comparison.Side) throws -> Value {
    guard let path = side.path else { return try side.value(in: .null) }
    return try side.value(in: viewer.feature(path.feature).running.state(holding: [path]))
  }
}
