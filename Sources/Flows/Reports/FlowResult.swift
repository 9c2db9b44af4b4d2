/// How one flow went.
public struct FlowResult: Sendable, CustomStringConvertible {
  /// The flow's `name`, or else its file's.
  public let name: String
  /// Its file.
  public let path: String

  var outcome: FlowOutcome
  /// Present if one was asked for.
  var timeline: Timeline?

  package init(of flow: Flow, _ outcome: FlowOutcome) {
    (name, path, self.outcome) = (flow.name, flow.path, outcome)
  }

  package var report: FailureReport? { outcome.report }
  var duration: Duration { outcome.duration }

  /// Whether it checked something, and no step failed.
  public var hasPassed: Bool { report == nil && !outcome.isSkipped }

  /// `PASS`, `FAIL` or `SKIP`.
  var verdict: String { hasPassed ? "PASS" : report == nil ? "SKIP" : "FAIL" }

  /// What `facet test` prints for it. For a failure: the step, the screen, and the last actions and requests.
  public var description: String {
    let heading = "\(verdict) \(path): \(name)".printable
    let remarks = (outcome.writtenSnapshots.map { "wrote \($0)" } + outcome.notes + outcome.skips).map {
      "     \($0.printable)"
    }
    return ([heading] + remarks + (report.map { ["\($0)\n"] } ?? [])).joined(separator: "\n")
  }
}

/// What came of playing a flow, in a form that another process can send.
package struct FlowOutcome: Codable, Sendable {
  package var report: FailureReport?
  var writtenSnapshots: [String] = []
  var notes: [String] = []
  /// What was skipped, each after its place.
  var skips: [String] = []
  /// Whether that leaves it proving nothing.
  var isSkipped = false
  /// In real time.
  package var duration = Duration.zero

  package init() {}
}

extension [FlowResult] {
  /// `3 flows: 2 passed, 1 failed`, and which those were.
  package var summary: String {
    let failures = compactMap(\.report)
    let skipped = (
      flows: count(where: \.outcome.isSkipped), steps: filter(\.hasPassed).flatMap(\.outcome.skips).count
    )
    let total =
      "\(count.counting("flow")): \(count(where: \.hasPassed)) passed, \(failures.count) failed"
      + (skipped.flows > 0 ? ", \(skipped.flows) skipped" : "")
      + (skipped.steps > 0 ? "; \(skipped.steps.counting("step")) skipped" : "")
    return ([total] + (count > 1 ? failures.map { "  \($0.diagnostic.position)".printable } : [])).joined(
      separator: "\n")
  }
}
