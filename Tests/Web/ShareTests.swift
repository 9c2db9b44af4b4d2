import Testing

@testable import FacetWeb

struct ShareTests {
  /// The share of a tab that has taken `cost` every `interval` for ten seconds, and the time by then.
  private func share(taking cost: Duration, every interval: Duration) -> (Share, ContinuousClock.Instant) {
    var (share, now) = (Share(), ContinuousClock.now)
    for _ in 0..<Int(.seconds(10) / interval) {
      share.charge(from: now, to: now + cost)
      now += interval
    }
    return (share, now)
  }

  @Test func aHeldKeyIsModest() {
    let (share, now) = share(taking: .milliseconds(1), every: .milliseconds(30))
    #expect(share.isModest(at: now) && share.rested == share.lastServed)
  }

  @Test func aFloodIsNotUntilASecondAfterItHasEnded() {
    let (share, now) = share(taking: .milliseconds(1), every: .milliseconds(2))
    #expect(!share.isModest(at: now) && share.isModest(at: now + .seconds(1)))
    #expect(share.rested == share.lastServed + .milliseconds(3))
  }
}
