import FacetConfig
import FacetSystem

/// How a worker process came to end in the middle of a job.
package struct WorkerCrash {
  private let feature: String?
  private let action: String?
  /// Known if no action was being applied.
  private let lastAction: String?
  private let sourceLine: String?
  private let reason: String?
  private let status: Int32
  /// The limit that it went past, if it hung.
  private let timeout: Duration?

  /// `report` is as `facet_report_crashes` writes it, and `errors` is the end of the worker's stderr.
  init(report: String, errors: String, status: Int32, hungFor timeout: Duration?) {
    var fields = report.split(separator: "\t", omittingEmptySubsequences: false)[...]
    func next() -> String? { fields.popFirst().flatMap { $0.isEmpty ? nil : String($0) } }
    (feature, action, lastAction, sourceLine) = (next(), next(), next(), next())
    let trap = errors.split(separator: "\n").last { line in
      ["Fatal error", "Precondition failed", "Assertion failed"].contains { line.contains($0) }
    }
    reason = trap.map(String.init) ?? next()
    (self.status, self.timeout) = (status, timeout)
  }

  package var cause: FailureCause { timeout == nil ? .crash(feature: feature, action: action) : .endless }

  package var message: String {
    let culprit = feature.map { "the feature \($0.quoted)" } ?? "the program"
    let place =
      action.map { " in the action \($0.quoted)" } ?? (feature == nil ? "" : " in its view")
      + (lastAction.map { " after the action \($0.quoted)" } ?? "")
    let event =
      timeout.map { "hung\(place), and was stopped after \($0.spelled)" }
      ?? (status > 128 ? "crashed\(place)" : "exited with status \(status)")
    return "\(culprit) \(event)"
  }

  /// Swift stops so, with no message, at an overflow and at other checks in optimised code.
  private var signalName: String {
    [SIGILL, SIGTRAP].contains(status - 128)
      ? "a trap with no message, such as an arithmetic overflow" : "signal \(status - 128)"
  }

  /// The message, and what the trap said.
  package var summary: String { message + (reason.map { " (\($0.shortened(to: 400)))" } ?? "") }

  /// Its report, as the failure of a step.
  func report(in flow: Flow, at location: TextLocation?, prefix: String) -> FailureReport {
    let ending = status > 128 && timeout == nil ? reason ?? signalName : nil
    return FailureReport(
      flow.diagnostic(prefix + message, at: location), cause: cause,
      details: [sourceLine.map { "at \($0)" }, ending?.shortened(to: 400)].compactMap(\.self))
  }
}
