import FacetKernel
import FacetSystem
import FacetWorkspace

/// Runs effects as a flow does, but in step with the real clock.
///
/// Inputs, timers and answers take turns. Each happens at a known moment of virtual time, and all that it
/// causes comes to rest before the next. So a flow with the same moments has the same order, however busy
/// either machine is.
final class Pacer: Sendable {
  private struct Arrival {
    let note: @Sendable () -> Void
    let admitted = Promise<Void>()
  }

  private struct State {
    /// At first by the thread that starts the features.
    var isTaken = true
    var isWantedByBackend = false
    var hasWork = false
    var arrivals: [Arrival] = []
    var isStopped = false
  }

  private static let tick = Duration.milliseconds(1)
  /// How long a busy effect may hold up an input.
  private static let settleTimeout = Duration.milliseconds(500)

  private let state: Condition<State>
  private let simulation: Simulation
  private let origin = ContinuousClock.now
  private let onTime: @Sendable (Duration) -> Void

  /// `onTime` hears of a moment before the timers that are due by then fire, and again after each turn.
  init(onTime: @escaping @Sendable (Duration) -> Void) {
    let state = Condition(State())
    self.state = state
    self.onTime = onTime
    simulation = Simulation(limits: .init(realTime: Self.settleTimeout)) {
      state.withLock { $0.hasWork = true }
    }
  }

  var clock: VirtualClock { simulation.clock }
  var executor: any TaskExecutor { simulation.executor }

  var isIdle: Bool { state.read { !$0.isTaken && !$0.hasWork && $0.arrivals.isEmpty } }

  /// Ends the first turn.
  func start() throws(FacetError) {
    endTurn()
    try WorkerThread.start { [self] in drive() }
  }

  func stop() { state.withLock { $0.isStopped = true } }

  /// Waits until nothing else is happening, and holds everything back until ``endTurn()``.
  func takeTurn(catchingUp: Bool = true) {
    state.withLock { $0.isWantedByBackend = true }
    state.wait { !$0.isTaken }
    state.withLock { ($0.isTaken, $0.isWantedByBackend) = (true, false) }
    settle()
    if catchingUp { advance(to: realTime) }
  }

  func endTurn() {
    onTime(clock.elapsed)
    state.withLock { $0.isTaken = false }
  }

  func settle() { attempt { try simulation.settle() } }

  /// Waits for a turn for something that has come from outside. `note` is called at its start.
  func admit(_ note: @escaping @Sendable () -> Void) async throws {
    let arrival = Arrival(note: note)
    state.withLock { $0.arrivals.append(arrival) }
    try await arrival.admitted.value
  }

  /// In whole milliseconds, which a flow spells exactly.
  private var realTime: Duration { origin.duration(to: .now).roundedDown(to: Self.tick) }

  private func drive() {
    while true {
      let due = clock.nextDeadline.map { ($0 + Self.tick - .nanoseconds(1)).roundedDown(to: Self.tick) }
      let pause = due.map { min($0 - origin.duration(to: .now), .seconds(3_600)) }
      state.wait(timeout: pause) { $0.isStopped || $0.hasWork || !$0.arrivals.isEmpty }
      guard takeOwnTurn() else { return }
      settle()
      if let arrival = state.withLock({ $0.arrivals.isEmpty ? nil : $0.arrivals.removeFirst() }) {
        deliver(arrival)
      } else if clock.nextDeadline.map({ $0 <= realTime }) == true {
        advance(to: realTime)
      }
      endTurn()
    }
  }

  /// Returns false once it has been stopped.
  private func takeOwnTurn() -> Bool {
    while !state.read(\.isStopped) {
      state.wait { $0.isStopped || !$0.isTaken && !$0.isWantedByBackend }
      let isMine = state.withLock { state in
        guard !state.isTaken, !state.isWantedByBackend else { return false }
        (state.isTaken, state.hasWork) = (true, false)
        return true
      }
      if isMine { return true }
    }
    return false
  }

  /// Gives it a moment of its own, as a replay could not tell the order of two things in one.
  private func deliver(_ arrival: Arrival) {
    while realTime <= clock.elapsed { usleep(200) }
    var moment = realTime
    advance(to: moment - Self.tick)
    if clock.nextDeadline == moment { moment += Self.tick }
    advance(to: moment)
    guard !arrival.admitted.isResolved else { return }
    arrival.note()
    onTime(moment)
    arrival.admitted.resolve(.success(()))
    settle()
  }

  private func advance(to moment: Duration) {
    guard moment > clock.elapsed else { return }
    if clock.nextDeadline.map({ $0 <= moment }) == true { onTime(moment) }
    attempt { try simulation.advance(by: moment - clock.elapsed) }
  }

  /// Work that does not come to rest in time goes on in a later turn.
  private func attempt(_ work: () throws -> Void) {
    do { try work() } catch { state.withLock { $0.hasWork = true } }
  }
}

extension Duration {
  func roundedDown(to unit: Duration) -> Duration {
    Duration(attoseconds: attoseconds - attoseconds % unit.attoseconds)
  }
}
