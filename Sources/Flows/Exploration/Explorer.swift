import FacetConfig

/// Searches from a flow for a failure, shrinks it, and writes the flow that repeats it.
package struct Explorer {
  /// When to stop searching. Shrinking comes after it.
  package struct Budget {
    package let steps: Int?
    package let time: Duration?

    package init(steps: Int? = nil, time: Duration? = nil) { (self.steps, self.time) = (steps, time) }
  }

  package enum Progress {
    case searching(Reach)
    case shrinking(steps: Int)
  }

  package static let defaultSteps = 10_000
  package static let viewerLimit = 8
  package static let processLimit = Searcher.widestWindow

  package var seed: UInt64 = 0
  package var budget = Budget(steps: defaultSteps)
  /// With 0, everything runs in this process.
  package var processCount = 0
  /// Where a failing flow is written. With none, it is only reported.
  package var outPath: String? {
    get { file?.wanted }
    set { file = newValue.map(FoundFile.init) }
  }
  package var onProgress: (Progress) -> Void = { _ in }

  private var file: FoundFile?
  private let runner: FlowRunner
  private let scenario: Scenario

  /// With a `viewerCount`, others join those that the flow names until so many take turns.
  package init(_ flow: Flow, runner: FlowRunner, runsProcessPlugins: Bool = false, viewerCount: Int = 1)
    throws
  {
    self.runner = runner
    scenario = try Scenario(
      flow, runner: runner, runsProcessPlugins: runsProcessPlugins, viewerCount: viewerCount)
  }

  /// How what is explored differs from the flow.
  package var notes: [String] { scenario.notes }

  package func run() throws -> ExplorationReport {
    let options = WorkerOptions(processes: processCount)
    let pool = try EpisodePool(options, work: EpisodePlayer(scenario, watchers: options.watchers).play)
    var searcher = Searcher(scenario, pool: pool, seed: seed)
    let failure: Failure?
    do {
      failure = try searcher.checkOpening() ?? searcher.search(within: budget) { onProgress(.searching($0)) }
    } catch let interruption as Interruption {
      return ExplorationReport(seed: seed, reach: searcher.reach, interruption: interruption)
    }
    return ExplorationReport(
      seed: seed, reach: searcher.reach, finding: try failure.map { try finding($0, pool: pool) })
  }

  private func finding(_ failure: Failure, pool: EpisodePool) throws -> ExplorationReport.Finding {
    // A check or a step of the flow's own would fail all the more with steps taken away.
    guard failure.cause != .check, failure.cause != .step else {
      return try confirm(failure, foundAs: failure)
    }
    func shrunk(isHasty: Bool) throws -> ExplorationReport.Finding {
      // In case shrinking is cut short.
      _ = try? file?.write(scenario.text(of: failure, seed: seed))
      var shrinker = Shrinker(failure, of: scenario, pool: pool, isHasty: isHasty)
      try shrinker.shrink { onProgress(.shrinking(steps: $0.steps.count)) }
      return try confirm(shrinker.best, foundAs: failure)
    }
    if failure.cause == .endless, case let finding = try shrunk(isHasty: true), !finding.result.hasPassed {
      return finding
    }
    return try shrunk(isHasty: false)
  }

  /// Writes a failure's flow, and plays that text as `facet test` would.
  private func confirm(_ failure: Failure, foundAs first: Failure) throws -> ExplorationReport.Finding {
    let text = scenario.text(of: failure, seed: seed)
    // A finding is worth reporting even with no file.
    var (path, writingError): (String?, FacetError?)
    do { path = try file?.write(text) } catch { writingError = error }
    let flow = try runner.read(SourceFile(text, name: path ?? outPath ?? "found.flow.yaml"))
    let result =
      try processCount > 0
      ? runner.playIsolated([flow], forwardsOutput: false)[0] : FlowResult(of: flow, runner.play(flow))
    return ExplorationReport.Finding(
      text: text, path: path, takenPath: path == nil || path == outPath ? nil : outPath,
      writingError: writingError, result: result, failure: failure,
      firstLength: first.steps.count)
  }
}
