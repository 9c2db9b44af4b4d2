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

  package static let defaultSteps = 20_000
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
    var doubts: [ExplorationReport.Doubt] = []
    var isShrinking = false
    do {
      var failure = try searcher.checkOpening()
      while let first = try failure.take()
        ?? searcher.search(within: budget, onProgress: { onProgress(.searching($0)) })
      {
        isShrinking = true
        var shrunk =
          first.isOfTheFlowItself ? first : try shrink(first, pool: pool, isHasty: first.cause == .endless)
        if shrunk.isDoubtful(in: scenario) {
          doubts.append(.init(message: shrunk.message, text: scenario.text(of: shrunk, seed: seed)))
          searcher.overlook(shrunk)
          isShrinking = false
          continue
        }
        var finding = try confirm(shrunk, foundAs: first)
        if first.cause == .endless, finding.result.hasPassed {
          shrunk = try shrink(first, pool: pool, isHasty: false)
          finding = try confirm(shrunk, foundAs: first)
        }
        return ExplorationReport(seed: seed, reach: searcher.reach, doubts: doubts, finding: finding)
      }
    } catch let interruption as Interruption where !isShrinking {
      return ExplorationReport(seed: seed, reach: searcher.reach, doubts: doubts, interruption: interruption)
    }
    return ExplorationReport(seed: seed, reach: searcher.reach, doubts: doubts)
  }

  private func shrink(_ failure: Failure, pool: EpisodePool, isHasty: Bool) throws -> Failure {
    var shrinker = Shrinker(failure, of: scenario, pool: pool, isHasty: isHasty)
    do {
      try shrinker.shrink { onProgress(.shrinking(steps: $0.steps.count)) }
    } catch let interruption as Interruption {
      _ = try? file?.write(scenario.text(of: shrinker.best, seed: seed))
      throw interruption
    }
    return shrinker.best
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
