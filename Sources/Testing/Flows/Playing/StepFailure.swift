/// Why a step did not pass.
struct StepFailure: Error {
  let message: String
  /// Lines for under the message, such as what was expected and what was found.
  let details: [String]

  init(_ message: String, details: [String] = []) {
    self.message = message
    self.details = details
  }

  init(_ message: String, expected: String, actual: String) {
    self.init(message, details: ["expected: \(expected)", "  actual: \(actual)"])
  }

  init(_ error: any Error) { self = error as? StepFailure ?? StepFailure(FacetError(error).message) }
}
