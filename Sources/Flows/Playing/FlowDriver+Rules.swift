import FacetScreen

// A check that is false throws a `StepFailure`. One that makes no sense throws a `FacetError`, which no `when` hides.
extension FlowDriver {
  /// Checks the flow's `always`, and the invariants that features state in Swift.
  func verifyRules() throws {
    names.look(in: viewerScreen.viewer)
    for rule in flow.rules where !(excusesHiddenText && rule.needsWholeScreen && isScreenReduced) {
      do {
        if let condition = rule.condition, try !passes(condition) { continue }
        appliedRules.insert(rule.index)
        try verify(rule.check)
      } catch {
        let failure = StepFailure(error)
        throw StepFailure(
          failure.message, details: ["always: \(rule.text)"] + failure.details,
          cause: error is StepFailure ? .rule(rule.index) : .check)
      }
    }
    for feature in viewerScreen.viewer.features {
      guard let broken = (feature.running as? any TypedRunner)?.brokenInvariant else { continue }
      let state = (try? feature.state).map { ["state: \($0.json.abridged)"] } ?? []
      let child = broken.children.isEmpty ? [] : ["in the child: " + broken.children.joined(separator: " > ")]
      throw StepFailure(
        "an invariant of \(feature.id.quoted) does not hold: \(broken.name)", details: child + state,
        cause: .invariant(broken.name))
    }
  }

  /// The indices of the rules that would be broken now, but for their conditions.
  package var nearlyBrokenRules: [Int] {
    flow.rules.filter { $0.condition != nil && (try? passes($0.check)) == false }.map(\.index)
  }

  func verify(_ comparison: Comparison) throws {
    let sides = [comparison.left, comparison.right]
    let values = try sides.map(value)
    guard try !comparison.holds(values[0], values[1]) else { return }
    let details = zip(sides, values).compactMap { side, value -> String? in
      guard let path = side.path else { return nil }
      let state = value.isNull ? try? viewerScreen.viewer.feature(path.feature).state : nil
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
    return try side.value(in: viewerScreen.viewer.feature(path.feature).running.state(holding: [path]))
  }
}
