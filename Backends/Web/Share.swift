/// How much of the host's time one tab has had lately.
struct Share {
  /// A person's keys take less than one part in so many of the time.
  private static let parts = 20
  /// For how long a tab's work is remembered, so that a burst such as opening a page is not held against it.
  private static let memory = Duration.seconds(1)

  private(set) var lastServed = ContinuousClock.now
  /// When its work so far will have been within its share.
  private var paidOff = ContinuousClock.now

  func isModest(at now: ContinuousClock.Instant) -> Bool { paidOff <= now + Self.memory }

  mutating func charge(from start: ContinuousClock.Instant, to end: ContinuousClock.Instant) {
    lastServed = end
    paidOff = min(max(paidOff, start) + (end - start) * Self.parts, end + Self.memory * 2)
  }
}
