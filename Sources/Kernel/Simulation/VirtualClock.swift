/// Time that passes only when it is told to.
package final class VirtualClock: WorldClock {
  /// The first moment of 2025, in UTC.
  package static let defaultStart = Date(timeIntervalSince1970: 1_735_689_600)

  private let start: Date
  private let time = Locked((elapsed: Duration.zero, sleepers: SleeperQueue()))

  package init(start: Date = defaultStart) { self.start = start }

  package var now: Date { start + elapsed.inSeconds }
  package var elapsed: Duration { time.withLock { $0.elapsed } }

  /// When the next sleeper wakes, on the scale of `elapsed`.
  package var nextDeadline: Duration? { time.withLock { $0.sleepers.nextDeadline } }

  package func sleep(until deadline: Duration) async throws {
    try Task.checkCancellation()
    let alarm = Promise<Void>()
    let mustWait = time.withLock { time in
      guard deadline > time.elapsed else { return false }
      time.sleepers.add(alarm, deadline: deadline)
      return true
    }
    guard mustWait else { return }
    do {
      try await alarm.value
    } catch {
      time.withLock { $0.sleepers.remove(alarm) }
      throw error
    }
  }

  /// Moves on to the next sleeper and wakes it, or to `limit` if none is due by then. Returns whether one woke.
  func wakeNext(upTo limit: Duration) -> Bool {
    let sleeper = time.withLock { time in
      let sleeper = time.sleepers.next(dueBy: limit)
      time.elapsed = max(time.elapsed, sleeper?.deadline ?? limit)
      return sleeper
    }
    sleeper?.alarm.resolve(.success(()))
    return sleeper != nil
  }
}
