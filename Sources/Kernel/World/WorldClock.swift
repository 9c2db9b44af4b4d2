/// Time, real or virtual.
package protocol WorldClock: Sendable {
  var now: Date { get }
  /// The time since the clock was made. It never goes back.
  var elapsed: Duration { get }
  /// Returns once `elapsed` has reached `deadline`, and throws if the task is cancelled first.
  func sleep(until deadline: Duration) async throws
}

package struct SystemClock: WorldClock {
  /// The runtime traps on a deadline that does not fit in 64 bits of nanoseconds.
  private static let horizon = Duration.seconds(100 * 365 * 86_400)

  private let origin = ContinuousClock.now

  package init() {}

  package var now: Date { Date() }
  package var elapsed: Duration { origin.duration(to: .now) }

  package func sleep(until deadline: Duration) async throws {
    try await ContinuousClock().sleep(until: origin + min(max(deadline, .zero), Self.horizon))
  }
}
