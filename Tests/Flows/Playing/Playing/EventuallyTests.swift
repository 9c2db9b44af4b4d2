import Testing

@testable import FacetFlows

struct EventuallyTests {
  private let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  /// Once `a` is pressed, the counter goes up each second.
  private func headlines(_ rule: String, _ steps: String...) async throws -> [String] {
    try await sandbox.headlines(of: (["always: [\(rule)]", "steps:"] + steps.map { "  - \($0)" }).asLines)
  }

  private static func rule(_ check: String, within time: String) -> String {
    "{when: counter.count == 1, eventually: \(check), within: \(time)}"
  }

  @Test func aCheckThatPassesAtTheLastMomentIsInTime() async throws {
    let steps = ("press: [+, a]", "advance: 1m")
    #expect(try await headlines(Self.rule("counter.count >= 4", within: "3s"), steps.0, steps.1) == [])
    #expect(
      try await headlines(Self.rule("counter.count >= 4", within: "2999ms"), steps.0, steps.1)
        == ["4:5: after 2999ms of waiting, 'counter.count >= 4' does not hold"])
  }

  @Test func whatIsSoOnlyOnTheWayCountsForTheConditionAndForTheCheck() async throws {
    #expect(
      try await headlines(Self.rule("{see: 'Count: 3'}", within: "5s"), "press: a", "advance: 9s") == [])
    #expect(
      try await headlines(Self.rule("{see: Never}", within: "5s"), "press: a", "advance: 9s")
        == ["4:5: after 5s of waiting, the screen does not show 'Never'"])
  }

  @Test func timeRunsOnAfterTheLastStep() async throws {
    let rule = "{when: counter.count == 1, eventually: counter.count == 20}"
    #expect(try await headlines(rule, "press: [+, a]") == [])
    #expect(
      try await headlines(rule, "press: +")
        == ["3:5: after the last step, after 30s of waiting, 'counter.count == 20' does not hold"])
  }

  @Test func aConditionThatGoesOnPassingDoesNotPutTheDeadlineOff() async throws {
    let rule = Self.rule("counter.count == 2", within: "3s")
    #expect(
      try await headlines(rule, "press: +", "advance: 2s", "advance: 2s", "press: +").first?.hasPrefix("5:5")
        == true)
  }

  @Test func aRuleThatAlwaysHasMoreToWaitForLetsTheFlowEnd() async throws {
    #expect(try await headlines("{eventually: counter.count > 3, within: 1m}", "press: a") == [])
  }

  @Test func aRestartOrAnExitEndsTheWait() async throws {
    let rule = "{when: counter.isTicking == true, eventually: {see: Never}}"
    #expect(try await headlines(rule, "press: a", "restart") == [])
    #expect(try await headlines(rule, "press: [a, q]") == [])
  }

  @Test(arguments: [
    ("{see: x, within: 1s}", "'within' needs 'eventually'"),
    ("{eventually: {see: x}, see: y}", "cannot be used together"),
    ("{eventually: {snapshot: x}}", "unknown check 'snapshot'"),
    ("{eventually: counter.cuont == 1}", "there is no field 'cuont'"),
  ])
  func aMistakeIsExplained(rule: String, message: String) async throws {
    let headlines = try await headlines(rule, "press: +")
    #expect(headlines.contains { $0.contains(message) }, "\(headlines)")
  }
}
