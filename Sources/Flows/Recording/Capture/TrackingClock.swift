import FacetWorkspace

/// A clock that notes whatever makes the moment of an input matter. Where nothing does, a recording leaves
/// out the pauses between keys.
final class TrackingClock: WorldClock {
  /// How things stood at one moment.
  struct Mark {
    let time: Duration
    /// How many times the date was read, a timer fired, or a request was made or answered.
    let uses: Int
    /// The number that the next sleeper will have.
    let nextSleeper: Int
    let nextDeadline: Duration?
  }

  private struct State {
    var uses = 0
    var nextSleeper = 0
    var deadlines: [Int: Duration] = [:]
  }

  private let clock: any WorldClock
  private let start: Date
  private let state = Locked(State())

  init(_ clock: any WorldClock, start: Date) {
    self.clock = clock
    self.start = start
  }

  var elapsed: Duration { clock.elapsed }

  var now: Date {
    noteUse()
    return start + elapsed.inSeconds
  }

  var mark: Mark {
    let state = state.current
    return Mark(
      time: elapsed, uses: state.uses, nextSleeper: state.nextSleeper,
      nextDeadline: state.deadlines.values.min())
  }

  /// The numbers of those that are asleep.
  var sleepers: [Int] { Array(state.current.deadlines.keys) }

  func noteUse() { state.withLock { $0.uses += 1 } }

  func sleep(until deadline: Duration) async throws {
    let number = state.withLock { state in
      state.deadlines[state.nextSleeper] = deadline
      return exchange(&state.nextSleeper, with: state.nextSleeper + 1)
    }
    defer { state.withLock { $0.deadlines[number] = nil } }
    try await clock.sleep(until: deadline)
    noteUse()
  }
}
