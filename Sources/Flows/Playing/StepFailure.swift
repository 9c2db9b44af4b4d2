import FacetConfig

/// Why a step did not pass.
package struct StepFailure: Error {
  let message: String
  /// Lines for under the message, such as what was expected and what was found.
  var details: [String]
  var cause: FailureCause
  /// Where it is reported, if not at the step.
  let location: TextLocation?

  package init(
    _ message: String, details: [String] = [], cause: FailureCause = .step, at location: TextLocation? = nil
  ) {
    self.message = message
    self.details = details
    self.cause = cause
    self.location = location
  }

  init(_ message: String, expected: String, actual: String) {
    self.init(message, details: ["expected: \(expected)", "  actual: \(actual)"])
  }

  init(_ error: any Error) { self = error as? StepFailure ?? StepFailure(FacetError(error).message) }
}

/// Runs `work`, and gives whatever it throws this cause.
func failing(as cause: FailureCause, _ work: () throws -> Void) throws {
  do {
    try work()
  } catch {
    var failure = StepFailure(error)
    failure.cause = cause
    throw failure
  }
}
