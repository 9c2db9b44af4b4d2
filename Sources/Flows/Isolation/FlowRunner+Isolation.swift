import FacetCRescue
import FacetWorkspace

/// What the playing of a flow tells as it goes, so that a crash loses none of it.
enum FlowProgress: Codable {
  /// The step with this index is next. Last comes their count.
  case step(Int)
  case timeline(Timeline.Entry)
  case ended(FlowOutcome)
}

extension FlowRunner {
  /// Plays flows in turn in a worker process, so that one that crashes or hangs fails alone.
  package func playIsolated(
    _ flows: [Flow], at venue: (any Venue)? = nil, forwardsOutput: Bool = true,
    onResult: (FlowResult) throws -> Void = { _ in }
  ) throws -> [FlowResult] {
    // A live handler may need threads that a tool with an `async` main has started, and that a copy would lack.
    let needsThisProcess = facet_has_had_threads() && flows.contains { !$0.live.isEmpty }
    var options = WorkerOptions(processes: needsThisProcess ? 0 : 1)
    (options.findsSourceLines, options.forwardsOutput) = (true, forwardsOutput)
    let pool = try WorkerPool<Int, FlowProgress>(options) { [watchers = options.watchers] index, emit in
      let outcome = try play(flows[index], at: venue, watchers: watchers, onProgress: emit)
      emit(.ended(outcome))
      return outcome.report?.cause != .endless
    }
    func playAll() throws -> [FlowResult] {
      try flows.enumerated().map { index, flow in
        let start = ContinuousClock.now
        pool.submit(index, timeout: flow.timeout ?? limits.realTime)
        let job = try pool.next()
        var result = FlowResult(of: flow, job.map { Self.outcome(of: flow, from: $0) } ?? FlowOutcome())
        result.outcome.duration = start.duration(to: .now)
        if keepsTimelines {
          result.timeline = Timeline(
            of: flow,
            job?.events.compactMap { if case .timeline(let entry) = $0 { entry } else { nil } } ?? [])
        }
        try onResult(result)
        return result
      }
    }
    return try needsThisProcess ? Watchdog.exitingOnSignal(playAll) : playAll()
  }

  private static func outcome(of flow: Flow, from job: WorkerPool<Int, FlowProgress>.Outcome) -> FlowOutcome {
    var place = (step: flow.steps.first, prefix: "before the first step, ")
    for event in job.events {
      switch event {
      case .ended(let outcome): return outcome
      case .step(flow.steps.count): place = (flow.steps.last, "after the last step, ")
      case .step(let index): place = (flow.steps[index], "")
      case .timeline: break
      }
    }
    var outcome = FlowOutcome()
    outcome.report = job.crash?.report(in: flow, at: place.step?.location, prefix: place.prefix)
    return outcome
  }
}
