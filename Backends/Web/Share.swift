/// How much of the host's time one tab has had lately.
struct Share {
  /// A person's keys take less than one part in so many of the time.
  private static let parts = 20
  /// For how long a tab's work is remembered, so that a burst such as opening a page is not held against it.
  private static let memory = Duration.seconds(1)
  private static let longestRest = Duration.milliseconds(250)

  private(set) var lastServed = ContinuousClock.now
  /// When it may next be heard. One that is not modest rests for thrice what it took, so most keys find the host idle.
  private(set) var rested = ContinuousClock.now
  /// When its work so far will have been within its share.
  private var paidOff = ContinuousClock.now

  func isModest(at now: ContinuousClock.Instant) -> Bool { paidOff <= now + Self.memory }

  mutating func charge(from start: ContinuousClock.Instant, to end: ContinuousClock.Instant) {
    lastServed = end
    paidOff = min(max(paidOff, start) + (end - start) * Self.parts, end + Self.memory * 2)
    rested = isModest(at: end) ? end : end + min((end - start) * 3, Self.longestRest)
  }
}
