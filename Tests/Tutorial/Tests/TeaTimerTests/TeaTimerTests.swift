import FacetTesting
import Testing

@testable import TeaTimerPlugin

@Test func aCupTakesAsLongAsItsSetting() {
  let tester = FeatureTester(TeaTimerFeature(settings: .init(minutes: 1)))
  tester.tap("Steep")
  tester.world.advance(by: .seconds(59))
  tester.expectText("Ready in 1 s")
  tester.world.advance(by: .seconds(1))
  tester.expectText("Cups: 1")
}
