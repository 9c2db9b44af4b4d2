import FacetScreen
import Testing

@testable import FacetTerminal

struct HeldKeyFilterTests {
  private static let enter = Input.key(Key(.enter))

  /// What gets through to a question that Enter has opened, of keys that come at these milliseconds after that.
  private func passed(_ arrivals: [(Int, Input)]) -> [Input] {
    let start = ContinuousClock.now
    var filter = HeldKeyFilter()
    _ = filter.pass([Self.enter], isAsking: false, at: start)
    let early = arrivals.flatMap { filter.pass([$1], isAsking: true, at: start + .milliseconds($0)) }
    return early + filter.pass([], isAsking: true, at: start + .seconds(60))
  }

  @Test(arguments: [(250, 33), (500, 30), (660, 40), (1_000, 100)])
  func aHeldKeyNeverAnswers(delay: Int, interval: Int) {
    #expect(passed((0..<20).map { (delay + $0 * interval, Self.enter) }).isEmpty)
  }

  @Test func aSecondPressAnswers() { #expect(passed([(400, Self.enter)]) == [Self.enter]) }

  @Test func aPressAfterTheKeyWasLetGoAnswers() {
    #expect(passed([500, 530, 560, 2_000].map { ($0, Self.enter) }) == [Self.enter])
  }

  @Test func anotherKeyAnswersAtOnce() {
    var filter = HeldKeyFilter()
    let yes = Input.key(Key(.character("y")))
    _ = filter.pass([Self.enter], isAsking: false, at: .now)
    #expect(filter.pass([yes], isAsking: true, at: .now) == [yes])
  }
}
