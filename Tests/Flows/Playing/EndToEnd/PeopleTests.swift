import FacetKernel
import FacetTestSupport
import Testing

struct PeopleTests {
  private static let config = """
    config:
      web:
        people:
          alice: {token: aaaaaaaaaaaaaaaa, access: control, groups: [oncall]}
          bob: {token: bbbbbbbbbbbbbbbb, access: browse}
          carol: {token: cccccccccccccccc, access: control}
      features:
        counter: {allow: [oncall, bob]}
        stage:
          plugin: choice
          settings: {options: [dev, prod]}
          actions: {ship: {key: s, allow: [oncall], run: [ship, "${stage.value}", "${viewer.name}"]}}
      pages: [{title: Home, layout: {column: [stage, counter]}}]
    stubs: [{capability: process, result: {}}]

    """

  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func play(_ steps: [String], before: String = "") async throws -> Program.Output {
    try folder.write("a.flow.yaml", Self.config + before + (["\nsteps:"] + steps.map { "  - \($0)" }).asLines)
    return try await folder.runFacet(["test", "a.flow.yaml"])
  }

  private func expectPass(
    _ steps: [String], before: String = "", sourceLocation: SourceLocation = #_sourceLocation
  ) async throws {
    let run = try await play(steps, before: before)
    #expect(run.status == 0, "\(run.text)\(run.errorText)", sourceLocation: sourceLocation)
  }

  @Test func eachHasTheirOwnChoiceAndAllShareTheCounter() async throws {
    try await expectPass([
      "as: bob", "as: alice", "tap: prod", "tap: Increment", "state: {stage: {value: prod}}",
      "as: bob", "see: [● dev, 'Count: 1']", "as: owner", "state: {stage: {value: dev}, counter: {count: 1}}",
      "as: alice", "see: ● prod",
    ])
  }

  @Test func theConfigSaysWhatEachMayDoAndSee() async throws {
    try await expectPass([
      "as: carol", "not_see: Count", "press: s", "as: bob", "press: s", "tap: Increment", "see: 'Count: 0'",
      "requested: {capability: process, times: 0}", "as: alice", "press: s",
      "requested: {capability: process, match: {command: [ship, dev, alice]}, times: 1}",
      "as: {name: dan, access: control, groups: [oncall]}", "press: s",
      "requested: {capability: process, times: 2}",
    ])
  }

  @Test func onlyTheFirstViewerQuitsAndEachFindsTheirChoiceAfterARestart() async throws {
    try await expectPass(
      [
        "as: bob", "see: ● prod", "press: q", "exited: false", "as: alice", "tap: prod", "restart",
        "see: ● prod",
        "as: owner", "see: ● dev", "press: q", "exited: 0",
      ], before: "saved: {stage: {people: {bob: {state: {value: prod}}}}}")
  }

  @Test func aRuleIsForWhoeverHasTheTurnAndMaySeeItsFeatures() async throws {
    let rules = #"always: [holds: counter.count == 0, holds: 'stage.value != "prod"']"#
    let run = try await play(["as: carol", "see: dev", "tap: prod"], before: rules)
    #expect(run.text.contains(#"19:5: error: 'stage.value != "prod"' does not hold"#), "\(run.text)")
    #expect(run.text.contains("\n  screen of carol:\n"))
  }

  @Test func whatOnePersonWaitsForIsLookedForOnTheirScreen() async throws {
    let rules = "always: [{when: {see: ● prod}, eventually: {see: ● dev}, within: 1s}]"
    let run = try await play(["as: alice", "tap: prod", "as: owner", "advance: 1m"], before: rules)
    #expect(run.text.contains("after 1s of waiting") && run.text.contains("screen of alice:"), "\(run.text)")
  }

  @Test(arguments: [
    (["as: alcie"], "'alcie' is not among the config's people; did you mean 'alice'?"),
    (["as: Owner"], "did you mean 'owner'?"),
    (
      ["as: bob", "as: {name: bob, access: control}"], "'bob' already takes part, with other access or groups"
    ),
    (["as: {name: bob, access: all}"], "unknown access 'all'"),
  ])
  func aMistakeIsExplained(steps: [String], message: String) async throws {
    let run = try await play(steps + ["see: x"])
    #expect(run.status == 2 && run.errorText.contains(message), "\(run.errorText)")
  }
}
