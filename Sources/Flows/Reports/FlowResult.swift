/// How one flow went.
public struct FlowResult: Sendable, CustomStringConvertible {
  /// The flow's `name`, or else its file's.
  public let name: String
  /// Its file.
  public let path: String

  var outcome: FlowOutcome

  package init(of flow: Flow, _ outcome: FlowOutcome) {
    (name, path, self.outcome) = (flow.name, flow.path, outcome)
  }

  package var report: FailureReport? { outcome.report }
  var duration: Duration { outcome.duration }

  /// Whether every step passed.
  public var hasPassed: Bool { report == nil }

  /// What `facet test` prints for it. For a failure: the step, the screen, and the last actions and requests.
  public var description: String {
    let heading = "\(hasPassed ? "PASS" : "FAIL") \(path): \(name)".printable
    let remarks = (outcome.writtenSnapshots.map { "wrote \($0)" } + outcome.notes).map {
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
  /// In real time.
  package var duration = Duration.zero

  package init() {}
}

extension [FlowResult] {
  /// `3 flows: 2 passed, 1 failed`, and which those were.
  package var summary: String {
    let failures = compactMap(\.report)
    let total =
      "\(count) \(count == 1 ? "flow" : "flows"): \(count - failures.count) passed, \(failures.count) failed"
    return ([total] + (count > 1 ? failures.map { "  \($0.diagnostic.position)".printable } : [])).joined(
      separator: "\n")
  }
}
