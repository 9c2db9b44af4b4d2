import FacetKernel

/// Carries out the orders of a plugin's program in its feature's world, as a store runs effects.
/// Any thread may use it.
final class PluginEffects: Sendable {
  /// Hands the program one of `item`, `result` and `error`. The task ends once it has answered.
  typealias Deliver = @Sendable (_ tag: String, _ member: String, _ value: Value) -> EventTask

  private struct Job {
    let number: Int
    var cancel: @Sendable () -> Void = {}
  }

  private static let jobLimit = 1_000

  private let world: World
  private let state = Locked<(jobs: [String: Job], count: Int)>(([:], 0))

  init(world: World) { self.world = world }

  func perform(_ order: PluginOrder, deliver: @escaping Deliver) {
    switch order {
    case .publish(let message, let topic): world.topics.publish(Answer(message), to: topic)
    case .cancel(let tag): state.withLock { $0.jobs.removeValue(forKey: tag) }?.cancel()
    case .start(let work, let tag):
      perform(.cancel(tag: tag), deliver: deliver)
      start(work, tag: tag, deliver: deliver)
    }
  }

  func cancelAll() { for job in state.withLock({ exchange(&$0.jobs, with: [:]) }).values { job.cancel() } }

  private func start(_ work: PluginOrder.Work, tag: String, deliver: @escaping Deliver) {
    let (number, isOverLimit) = state.withLock { state in
      state.count += 1
      state.jobs[tag] = Job(number: state.count)
      return (state.count, state.jobs.count > Self.jobLimit)
    }
    let send: @Sendable (String, Value) -> EventTask = { [state] member, value in
      let isCurrent = state.withLock { state in
        guard state.jobs[tag]?.number == number else { return false }
        if member != "item" { state.jobs[tag] = nil }
        return true
      }
      return isCurrent ? deliver(tag, member, value) : .done
    }
    let excess = FacetError(.tooLarge, "a plugin may have at most \(Self.jobLimit) tags in use")
    let cancel = begin(isOverLimit ? .mistake(excess) : work, send: send)
    let isWanted = state.withLock { state in
      if state.jobs[tag]?.number == number { state.jobs[tag]?.cancel = cancel }
      return state.jobs[tag]?.number == number
    }
    if !isWanted { cancel() }
  }

  /// Returns what cancels it. Each item waits for the answer to the last, so a slow program gets no backlog.
  private func begin(_ work: PluginOrder.Work, send: @escaping @Sendable (String, Value) -> EventTask)
    -> @Sendable () -> Void
  {
    switch work {
    case .subscription(let topic):
      let token = world.topics.listen(to: topic) { _ = send("item", (try? $0.value) ?? .null) }
      return { token.cancel() }
    case .mistake(let error): return run(send) { throw error }
    case .timer(let interval, let repeats):
      return run(send) { [clock = world.clock, start = world.clock.elapsed] in
        var deadline = start + interval
        try await clock.sleep(until: deadline)
        while repeats {
          await send("item", [:]).finish()
          deadline = max(deadline + interval, clock.elapsed)
          try await clock.sleep(until: deadline)
        }
        return [:]
      }
    case .request(let request):
      let sink = Call.Sink(
        emit: { item in
          await send("item", try item.value).finish()
          try Task.checkCancellation()
        }, caughtUp: {})
      let call = Call(
        feature: world.feature, request: request, sink: request is any StreamRequest ? sink : nil)
      return run(send) { [world] in try await world.respond(call).value }
    }
  }

  private func run(
    _ send: @escaping @Sendable (String, Value) -> EventTask,
    _ work: @escaping @Sendable () async throws -> Value
  ) -> @Sendable () -> Void {
    let task = Task(executorPreference: world.executor) {
      do {
        _ = send("result", try await work())
      } catch {
        let cause = FacetError(error)
        _ = send("error", ["code": .string(cause.code.rawValue), "message": .string(cause.message)])
      }
    }
    return { task.cancel() }
  }
}
