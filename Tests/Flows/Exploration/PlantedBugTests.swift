import FacetConfig
import FacetTestSupport
import Testing

/// `make bench` tries each bug from twenty seeds.
struct PlantedBugTests {
  private static let bugs = [
    "search": "'search.answered == search.query' does not hold",
    "checkout": "'checkout' sent the same write again before the first was answered",
    "feed": "the screen shows 'Loading', and should not",
    "ticker": "the feature 'ticker' crashed in the action 'closed'",
    "upload": "the dialog cannot be left",
    "sync": "not at rest after 500ms of real time",
    "export": "the plugin 'export' may not make files requests",
    "inbox": "the feature 'inbox' crashed in its view after the action 'delete'",
    "tags": "two views have the id 'tag-",
    "profile": "the saved state of 'profile' does not come back the same",
    "cart": "the feature 'cart' crashed in the action 'setQuantity'",
    "ruler": "the feature 'ruler' crashed in its view",
    "pager": "the feature 'pager' hung in the action 'fewer'",
    "countdown": "'countdown.left >= 0' does not hold",
    "wizard": "a refunded order is never shipped",
    "stale": "the late answer to an older request overwrote that of a newer one",
    "mark": "crashed in the action 'screen.tickets.filtered'",
    "filtered": "crashed in its view after the action 'screen.tickets.delete'",
    "spinner": "'spinner' is still loading, though no request is in flight",
    "form": "crashed in the action 'screen.composer.submitted'",
    "twice": "'twice' sent the same write again before the first was answered",
    "deep": "crashed in the action 'thrownAway'",
    "emptied": "crashed in its view after the action 'thrownAway'",
    "limit": "crashed in the action 'added'",
    "padded": "crashed in the action 'added'",
    "extremes": "crashed in the action 'added'",
  ]

  @Test(arguments: bugs.keys.sorted())
  func aBugIsFoundAndShrunkAndItsFlowFailsOnlyUntilItIsMended(name: String) async throws {
    let (folder, message) = (try TemporaryFolder(), try #require(Self.bugs[name]))
    let timeout = ["sync", "pager"].contains(name) ? "timeout: 500ms" : "timeout: 60s"
    try folder.write("start.flow.yaml", Project.text(at: plantedFlow(name)) + timeout)
    let search = try await folder.runPlanted("explore", "start.flow.yaml", "--seed", "1", "--jobs", "2")
    #expect(
      search.status == 1 && search.firstError?.contains(message) == true, "\(search.text)\(search.errorText)")

    let found = try folder.read("found.flow.yaml")
    #expect(
      try YAMLDocument(SourceFile(found, name: name)).root.value["steps"]?.array?.count ?? 0
        <= 12, "\(found)"
    )
    try folder.write("elsewhere/moved.flow.yaml", found)
    let replay = try await folder.runPlanted("test", "elsewhere")
    #expect(replay.status == 1 && replay.firstError?.contains(message) == true, "\(replay.text)")
    let mended = try await folder.runPlanted("test", "elsewhere", isMended: true)
    #expect(mended.status == 0 && mended.text.hasPrefix("PASS"), "\(found)\(mended.text)")
    let twin = try await folder.runPlanted("explore", plantedFlow(name), "--steps", "200", isMended: true)
    #expect(twin.status == 0, "\(twin.text)")
  }

  @Test(arguments: ["checkout", "inbox"])
  func theResultDoesNotDependOnTheNumberOfCores(name: String) async throws {
    var results: Set<String> = []
    for jobs in ["1", "5"] {
      let folder = try TemporaryFolder()
      let run = try await folder.runPlanted("explore", plantedFlow(name), "--seed", "7", "--jobs", jobs)
      results.insert(try run.text + folder.read("found.flow.yaml"))
    }
    #expect(results.count == 1, "\(results)")
  }

  @Test func aFoundFlowNamesAFormsFieldsByTheirLabels() async throws {
    let folder = try TemporaryFolder()
    _ = try await folder.runPlanted("explore", plantedFlow("limit"), "--seed", "1")
    let found = try folder.read("found.flow.yaml")
    #expect(found.contains("  - tap: Weight\n") && !found.contains("id: /"), "\(found)")
  }

  @Test func aFoundFlowHasNoUnusedStubNorAnyStepThatDoesNothing() async throws {
    let folder = try TemporaryFolder()
    let flow = """
      config: {features: {checkout: }}
      stubs: [{http: "*/receipt"}, {http: "*/pay", delay: 1s}]
      steps: [press: tab, press: shift+tab, tap: I agree, restart, tap: I agree, tap: Pay, press: esc, press: enter]
      """
    try folder.write("a.flow.yaml", flow)
    _ = try await folder.runPlanted("explore", "a.flow.yaml")
    let found = try folder.read("found.flow.yaml")
    #expect(found.hasSuffix("steps:\n  - tap: I agree\n  - tap: Pay\n  - tap: Pay\n"), "\(found)")
    #expect(!found.contains("receipt"), "\(found)")
    let mended = try await folder.runPlanted("test", "found.flow.yaml", isMended: true)
    #expect(mended.status == 0 && mended.text.contains("skipped: 'Pay' is disabled"), "\(mended.text)")
  }

  @Test func coverageCountsTheActionsOfEveryScreen() async throws {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let run = try await folder.runPlanted("explore", plantedFlow("form"), "--steps", "1", isMended: true)
    #expect(run.text.contains(/actions: \d of 15 reached.* form\.screen\.composer\.submitted/), "\(run.text)")
  }

  @Test func faultsTextAndNumbersAreSimplified() async throws {
    let folder = try TemporaryFolder()
    let flow = """
      config: {features: {cart: , tags: }}
      steps:
        - page: tags
        - type: "kettle\\nteapot\\n"
        - page: cart
        - tap: tea
        - send: {feature: cart, action: setQuantity, args: {quantity: 977}}
      always: [holds: cart.total < 100]
      """
    try folder.write("a.flow.yaml", flow)
    _ = try await folder.runPlanted("explore", "a.flow.yaml")
    let steps = "steps:\n  - tap: tea\n  - send: {feature: cart, action: setQuantity, args: {quantity: 34}}\n"
    #expect(try folder.read("found.flow.yaml").hasSuffix(steps))

    try folder.write("b.flow.yaml", #"{config: {features: {tags: }}, steps: [type: "tea\n", type: "tea\n"]}"#)
    _ = try await folder.runPlanted("explore", "b.flow.yaml")
    #expect(try folder.read("found-2.flow.yaml").hasSuffix(#"- type: "a\na\n""# + "\n"))
  }
}
