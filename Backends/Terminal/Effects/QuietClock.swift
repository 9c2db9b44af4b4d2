import FacetKernel

/// Real time, whose timers share one thread that sleeps until the next is due. The runtime's own would start the
/// global pool; see ``QuietExecutor``.
final class QuietClock: WorldClock {
  private struct Schedule {
    /// By deadline.
    var sleepers: [(deadline: Duration, alarm: Promise<Void>)] = []
    var hasThread = false
  }

  /// A wait must fit the system's time type, so a longer one is taken in steps.
  private static let longestWait = Duration.seconds(365 * 86_400)

  private let system = SystemClock()
  private let schedule = Condition(Schedule())

  var now: Date { system.now }
  var elapsed: Duration { system.elapsed }

  func sleep(until deadline: Duration) async throws {
    try Task.checkCancellation()
    let alarm = Promise<Void>()
    let needsThread = schedule.withLock { schedule in
      let position = schedule.sleepers.lastIndex { $0.deadline <= deadline }.map { $0 + 1 } ?? 0
      schedule.sleepers.insert((deadline, alarm), at: position)
      return !exchange(&schedule.hasThread, with: true)
    }
    do {
      if needsThread { try WorkerThread.start { [self] in wakeSleepers() } }
      try await alarm.value
    } catch {
      schedule.withLock { schedule in
        schedule.sleepers.removeAll { $0.alarm === alarm }
        if error is FacetError { schedule.hasThread = false }
      }
      throw error
    }
  }

  private func wakeSleepers() {
    while true {
      let next = schedule.read { $0.sleepers.first?.deadline }
      schedule.wait(timeout: next.map { min($0 - elapsed, Self.longestWait) }) {
        $0.sleepers.first?.deadline != next
      }
      let time = elapsed
      let due = schedule.withLock { schedule in
        let due = Array(schedule.sleepers.prefix { $0.deadline <= time })
        schedule.sleepers.removeFirst(due.count)
        return due
      }
      for sleeper in due { sleeper.alarm.resolve(.success(())) }
    }
  }
}
