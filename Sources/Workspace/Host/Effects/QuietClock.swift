import FacetKernel

/// Real time, whose timers share one thread that sleeps until the next is due. The runtime's own would start the
/// global pool; see ``QuietExecutor``.
final class QuietClock: WorldClock {
  private struct Schedule {
    var sleepers = SleeperQueue()
    var hasThread = false
    var isRetired = false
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
      schedule.sleepers.add(alarm, deadline: deadline)
      return !exchange(&schedule.hasThread, with: true)
    }
    do {
      if needsThread { try WorkerThread.start { [self] in wakeSleepers() } }
      try await alarm.value
    } catch {
      schedule.withLock { schedule in
        schedule.sleepers.remove(alarm)
        if error is FacetError { schedule.hasThread = false }
      }
      throw error
    }
  }

  /// Lets its thread end whenever nobody sleeps.
  func retire() { schedule.withLock { $0.isRetired = true } }

  /// Whether the thread should go on. If not, the next sleeper starts another.
  private func keepsThread() -> Bool {
    schedule.withLock { schedule in
      schedule.hasThread = !schedule.isRetired || schedule.sleepers.nextDeadline != nil
      return schedule.hasThread
    }
  }

  private func wakeSleepers() {
    while keepsThread() {
      let next = schedule.read { $0.sleepers.nextDeadline }
      schedule.wait(timeout: next.map { min($0 - elapsed, Self.longestWait) }) {
        $0.sleepers.nextDeadline != next || $0.isRetired && next == nil
      }
      let time = elapsed
      while let sleeper = schedule.withLock({ $0.sleepers.next(dueBy: time) }) {
        sleeper.alarm.resolve(.success(()))
      }
    }
  }
}
