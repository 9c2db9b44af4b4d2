import FacetCRescue
import FacetWorkspace

extension FlowRunner {
  private enum Progress: Codable {
    case step(Int)
    case ended(FlowOutcome)
  }

  /// Plays flows in turn in a worker process, so that one that crashes or hangs fails alone.
  package func playIsolated(
    _ flows: [Flow], forwardsOutput: Bool = true, onResult: (FlowResult) throws -> Void = { _ in }
  ) throws -> [FlowResult] {
    // A live handler may need threads that a tool with an `async` main has started, and that a copy would lack.
    let needsThisProcess = facet_has_had_threads() && flows.contains { !$0.live.isEmpty }
    var options = WorkerOptions(processes: needsThisProcess ? 0 : 1)
    (options.findsSourceLines, options.forwardsOutput) = (true, forwardsOutput)
    let pool = try WorkerPool<Int, Progress>(options) { [watchers = options.watchers] index, emit in
      let outcome = try play(flows[index], watchers: watchers) { emit(.step($0)) }
      emit(.ended(outcome))
      return outcome.report?.cause != .endless
    }
    func playAll() throws -> [FlowResult] {
      try flows.enumerated().map { index, flow in
        let start = ContinuousClock.now
        pool.submit(index, timeout: flow.timeout ?? limits.realTime)
        var outcome = try pool.next().map { Self.outcome(of: flow, from: $0) } ?? FlowOutcome()
        outcome.duration = start.duration(to: .now)
        let result = FlowResult(of: flow, outcome)
        try onResult(result)
        return result
      }
    }
    return try needsThisProcess ? Watchdog.exitingOnSignal(playAll) : playAll()
  }

  private static func outcome(of flow: Flow, from job: WorkerPool<Int, Progress>.Outcome) -> FlowOutcome {
    var place = (step: flow.steps.first, prefix: "before the first step, ")
    switch job.events.last {
    case .ended(let outcome): return outcome
    case .step(flow.steps.count): place = (flow.steps.last, "after the last step, ")
    case .step(let index): place = (flow.steps[index], "")
    case nil: break
    }
    var outcome = FlowOutcome()
    outcome.report = job.crash?.report(in: flow, at: place.step?.location, prefix: place.prefix)
    return outcome
  }
}
