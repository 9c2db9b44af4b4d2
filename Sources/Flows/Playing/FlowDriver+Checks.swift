import FacetKernel
import FacetScreen

extension FlowDriver {
  func verify(_ check: Check) throws {
    switch check {
    case .see(let matchers, let isWanted): try stage.read().verify(matchers, areWanted: isWanted)
    case .state(let features, _):
      for (id, expected) in features {
        let state = try viewer.feature(id).state
        let differences = state.differences(from: expected.fields(toCompareWith: state), at: id)
        if !differences.isEmpty { throw failure("the state of \(id.quoted) is not as expected", differences) }
      }
    case .holds(let comparison, _):
      try names.verifyDeclared(in: check)
      try verify(comparison)
    case .snapshot(let name): try snapshots.verify(stage.read().rows, as: name)
    case .requested(let pattern, let times):
      let count = world.requests.count(where: pattern.matches)
      guard times.map({ $0 != count }) ?? (count == 0) else { return }
      throw StepFailure(
        "the number of requests for \(pattern) is not as expected",
        expected: times.map(String.init) ?? "1 or more",
        actual: "\(count)")
    case .inFlight(let pattern, let count):
      let requests = pendingRequests.map(\.request).filter {
        pattern?.matches($0) ?? !($0.kind is any StreamRequest.Type)
      }
      guard !count.contains(requests.count) else { return }
      let (least, most) = (count.lowerBound, count.upperBound)
      throw StepFailure(
        "the number of requests in flight\(pattern.map { " for \($0)" } ?? "") is not as expected",
        expected: least == most ? "\(most)" : least == 0 ? "at most \(most)" : "1 or more",
        actual: "\(requests.count)")
    case .exited(let status, let output): try verifyExit(status: status, output: output)
    case .running:
      if let exit { throw StepFailure("the run has exited, with status \(exit.status)") }
    }
  }

  func verify(replyOf task: EventTask, is expected: Value, action: String) throws {
    let message = "the reply to \(action.quoted) is not as expected"
    guard let reply = try task.answer?.value else {
      let actual = task.failure.map { "an error: \($0.message.abridged)" } ?? "no reply"
      throw StepFailure(message, expected: expected.json.abridged, actual: actual)
    }
    let differences = reply.differences(from: expected, at: "reply")
    if !differences.isEmpty { throw failure(message, differences) }
  }

  private func verifyExit(status: Int?, output: String?) throws {
    guard let exit else { throw StepFailure("the run has not exited") }
    if let status, status != exit.status {
      throw StepFailure("the exit status is not as expected", expected: "\(status)", actual: "\(exit.status)")
    }
    if let output, output != exit.output ?? "" {
      throw StepFailure(
        "the output is not as expected", expected: output.quoted, actual: (exit.output ?? "").quoted)
    }
  }

  private func failure(_ message: String, _ differences: [Value.Difference]) -> StepFailure {
    let details = differences.prefix(10).flatMap { difference in
      let path = difference.path
      let actual =
        difference.actual.map { "\(path) = \($0.json.abridged)" } ?? "no such field\(difference.advice)"
      return ["expected: \(path) = \(difference.expected.json.abridged)", "  actual: \(actual)"]
    }
    return StepFailure(
      message, details: details + (differences.count > 10 ? ["and \(differences.count - 10) more"] : []))
  }
}
