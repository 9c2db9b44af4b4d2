import FacetWorkspace

/// A clock that notes whatever makes the moment of an input matter. Where nothing does, a recording leaves
/// out the pauses between keys.
final class WatchedClock: WorldClock {
  /// How things stood at one moment.
  struct Mark {
    let time: Duration
    /// How many times the date was read, a timer fired, or a request was made or answered.
    let traces: Int
    /// The number that the next sleeper will have.
    let nextSleeper: Int
    let nextDeadline: Duration?
  }

  private struct Tally {
    var traces = 0
    var nextSleeper = 0
    var deadlines: [Int: Duration] = [:]
  }

  private let clock: any WorldClock
  private let start: Date
  private let tally = Locked(Tally())

  init(_ clock: any WorldClock, start: Date) {
    self.clock = clock
    self.start = start
  }

  var elapsed: Duration { clock.elapsed }

  var now: Date {
    leaveTrace()
    return start + elapsed.inSeconds
  }

  var mark: Mark {
    let tally = tally.current
    return Mark(
      time: elapsed, traces: tally.traces, nextSleeper: tally.nextSleeper,
      nextDeadline: tally.deadlines.values.min())
  }

  /// The numbers of those that are asleep.
  var sleepers: [Int] { Array(tally.current.deadlines.keys) }

  func leaveTrace() { tally.withLock { $0.traces += 1 } }

  func sleep(until deadline: Duration) async throws {
    let number = tally.withLock { tally in
      tally.deadlines[tally.nextSleeper] = deadline
      return exchange(&tally.nextSleeper, with: tally.nextSleeper + 1)
    }
    defer { tally.withLock { $0.deadlines[number] = nil } }
    try await clock.sleep(until: deadline)
    leaveTrace()
  }
}
