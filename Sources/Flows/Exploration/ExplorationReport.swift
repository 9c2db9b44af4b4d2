import FacetConfig

/// What an exploration found, or else how far it got. For a number of steps it is the same on every run.
package struct ExplorationReport: CustomStringConvertible {
  package struct Finding {
    /// The flow that repeats it.
    package let text: String
    let path: String?
    /// The name that was asked for, if another file has it.
    let takenPath: String?
    /// Why it is in no file, if it should have been.
    let writingError: FacetError?
    /// How that flow went when it was played.
    package let result: FlowResult
    let failure: Failure
    /// The steps that it had before it was shrunk.
    let firstLength: Int

    package var steps: [Value] { failure.steps }
  }

  /// A failure that needs a made-up answer, which the real service may never give.
  struct Doubt {
    let message: String
    /// The flow that repeats it.
    let text: String

    fileprivate var lines: [String] {
      [
        "note: with a made-up answer, \(message.printable)",
        "  It is no bug unless the real service can answer as this flow's stubs do. To settle it, give a stub or a fake.",
      ] + text.split(separator: "\n").map { "  │" + $0 }
    }
  }

  let seed: UInt64
  package let reach: Reach
  let doubts: [Doubt]
  package var finding: Finding?
  package var interruption: Interruption?

  /// The timeline of what was found, or else how far it got.
  package var html: HTMLReport {
    guard let finding else { return HTMLReport([], summary: description) }
    let doubt = finding.result.hasPassed ? ", but it passed when it was played again" : ""
    return HTMLReport(
      [finding.result], summary: "Found with seed \(seed), after \(reach.steps.counting("step"))\(doubt)")
  }

  package var description: String { doubts.flatMap(\.lines).asLines + outcome }

  private var outcome: String {
    guard let finding else {
      let verdict = interruption == nil ? "Nothing failed" : "Interrupted, and nothing had failed"
      return
        (["\(verdict): \(reach.headline), with seed \(seed)"] + reach.details.map { "  " + $0.printable })
        .joined(separator: "\n")
    }
    let shrinking = finding.steps.count < finding.firstLength ? ", shrunk from \(finding.firstLength)" : ""
    let ending = [
      reach.runs == 0
        ? "The flow fails as it is, so nothing was searched."
        : "Found with seed \(seed), after \(reach.steps.counting("step")).",
      finding.failure.answers.contains(where: \.isMadeUp)
        ? "An answer in its stubs is made up, or has fewer rows than yours." : nil,
      finding.takenPath.map { "\($0.printable) was there already, and is kept." },
      finding.writingError.map { "error: \($0.message.printable)" },
      "\(finding.path?.printable ?? "This flow") has \(finding.steps.count.counting("step"))\(shrinking)"
        + (finding.lines.isEmpty ? "." : ":"),
    ]
    return ([finding.verdict] + ending.compactMap(\.self) + finding.lines).joined(separator: "\n")
  }
}

extension ExplorationReport.Finding {
  fileprivate var verdict: String {
    guard result.hasPassed else { return result.description }
    return """
      FAIL \(failure.message.printable)
        The flow passed when it was played again. A feature may depend on what a flow does not control, such as
        the real clock, a global variable or the order of a set.

      """
  }

  /// With no file to look into, all of the flow is shown.
  fileprivate var lines: [String] {
    guard path != nil else { return text.split(separator: "\n").map { "  " + $0 } }
    return steps.isEmpty ? [] : Value.array(steps).yamlLines(indent: 2)
  }
}
