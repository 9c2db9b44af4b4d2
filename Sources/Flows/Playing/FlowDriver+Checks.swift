import FacetKernel
import FacetScreen

extension FlowDriver {
  var screen: ScreenText { ScreenText(viewerScreen) }

  func verify(_ check: Check) throws {
    switch check {
    case .see(let matchers, let isWanted):
      for matcher in matchers {
        let found = screen.firstMatch(of: matcher)
        if let found, !isWanted { throw shown(found, fitting: matcher) }
        if found == nil, isWanted { throw notShown(matcher) }
      }
    case .state(let features, _):
      for (id, expected) in features {
        let state = try viewerScreen.viewer.feature(id).state
        let differences = state.differences(from: expected.fields(toCompareWith: state), at: id)
        if !differences.isEmpty { throw failure("the state of \(id.quoted) is not as expected", differences) }
      }
    case .holds(let comparison, _):
      try names.verifyDeclared(in: check)
      try verify(comparison)
    case .snapshot(let name): try snapshots.verify(viewerScreen.grid.rows, as: name)
    case .requested(let pattern, let times):
      let count = world.requests.count(where: pattern.matches)
      guard times.map({ $0 != count }) ?? (count == 0) else { return }
      throw StepFailure(
        "the number of requests for \(pattern) is not as expected",
        expected: times.map(String.init) ?? "1 or more",
        actual: "\(count)")
    case .exited(let status, let output): try verifyExit(status: status, output: output)
    case .running:
      if let exit = viewerScreen.exit { throw StepFailure("the run has exited, with status \(exit.status)") }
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

  func notShown(_ text: String) -> StepFailure {
    let (lines, rows) = (
      text.split(separator: "\n", omittingEmptySubsequences: false), viewerScreen.grid.rows
    )
    let message = "the screen does not show \(text.quoted)"
    guard let nearest = rows.indexOfNearest(to: lines[0]) else { return StepFailure(message) }
    guard lines.count > 1 else {
      return StepFailure(message, expected: text.abridged, actual: String(rows[nearest].drop { $0 == " " }))
    }
    let diff = lineDiff(expected: lines.map(String.init), actual: Array(rows[nearest...].prefix(lines.count)))
    return StepFailure(message + " (- expected, + actual)", details: diff.map { "│" + $0 })
  }

  private func notShown(_ matcher: ScreenMatcher) -> StepFailure {
    switch matcher {
    case .regex(_, let pattern): return StepFailure("nothing on the screen matches \(pattern.quoted)")
    case .text(let text): return notShown(text)
    case .styled(let text, let wanted, let color):
      guard let place = screen.places(of: text).first else { return notShown(text) }
      if let color, let other = screen.color(in: place, besides: color) {
        return StepFailure(
          "the screen shows \(text.quoted) in another colour", expected: "\(color)", actual: "\(other)")
      }
      return StepFailure(
        "the screen shows \(text.quoted) in another style", expected: wanted.spelled,
        actual: screen.attributes(throughout: place).spelled)
    }
  }

  private func shown(_ found: String, fitting matcher: ScreenMatcher) -> StepFailure {
    switch matcher {
    case .text(let text): return StepFailure("the screen shows \(text.quoted), and should not")
    case .styled(let text, let style, let color):
      let look = [style.isEmpty && color != nil ? nil : style.spelled, color?.description].compactMap(\.self)
      return StepFailure("the screen shows \(text.quoted) as \(look.joined(separator: ", ")), and should not")
    case .regex(_, let pattern):
      return StepFailure("the screen shows \(found.quoted), and nothing should match \(pattern.quoted)")
    }
  }

  private func verifyExit(status: Int?, output: String?) throws {
    guard let exit = viewerScreen.exit else { throw StepFailure("the run has not exited") }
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

extension Style.Attributes {
  fileprivate var spelled: String {
    isEmpty ? "plain" : Self.names.filter { contains($0.value) }.map(\.key).joined(separator: ", ")
  }
}

extension [String] {
  /// The row that shares the most pairs of neighbouring characters with the text, if any shares a third.
  fileprivate func indexOfNearest(to text: Substring) -> Int? {
    func pairs(_ text: some StringProtocol) -> Set<[Character]> {
      let letters = text.lowercased()
      return Set(zip(letters, letters.dropFirst()).map { [$0, $1] })
    }
    let wanted = pairs(text)
    let scores = map { pairs($0).intersection(wanted).count }
    return scores.max().flatMap { $0 > 0 && $0 * 3 >= wanted.count ? scores.firstIndex(of: $0) : nil }
  }
}
