import FacetTestSupport
import Testing

struct IsolationTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    let trap = "steps:\n  - tap: tea\n  - send: {action: setQuantity, args: {quantity: 9223372036854775807}}"
    try folder.write("a.flow.yaml", "config: {features: {cart: }}\n\(trap)\n  - see: Total")
  }

  @Test func aTrapOrAHangFailsOneFlowAndTheRestStillRun() async throws {
    try folder.write(
      "b.flow.yaml",
      "config: {features: {pager: }}\ntimeout: 500ms\nsteps: [press: [enter, enter, enter], see: pages]")
    try folder.write("c.flow.yaml", "config: {features: {pager: }}\nsteps: [see: 4 pages]")
    let run = try await folder.runPlanted("test", ".", "--junit", "out.xml")
    #expect(run.status == 1)
    #expect(
      run.text.contains("a.flow.yaml:4:5: error: the feature 'cart' crashed in the action 'setQuantity'\n"))
    #expect(
      run.text.contains(
        "b.flow.yaml:3:9: error: the feature 'pager' hung in the action 'fewer', and was stopped after 500ms\n"
      ))
    #expect(run.text.contains("3 flows: 1 passed, 2 failed\n"), "\(run.text)")
    #expect(try folder.read("out.xml").contains(#"tests="3" failures="2""#))
  }

  @Test func twoThreadsOfAWorkerCanWantOneLazyGlobal() async throws {
    try folder.write(
      "b.flow.yaml", "{config: {features: {lazy: }}, timeout: 60s, steps: [tap: Read, see: '42']}")
    let run = try await folder.runPlanted("test", "b.flow.yaml")
    #expect(run.status == 0, "\(run.text)")
  }

  @Test func aTrapIsTracedToTheAuthorsLine() async throws {
    let run = try await folder.runPlanted("test", "a.flow.yaml", tracesCrashes: true)
    let lines = try Project.text(at: Project.path("Tests/Fixtures/Planted/StateBugs.swift"))
      .split(separator: "\n", omittingEmptySubsequences: false)
    let line = try #require(lines.firstIndex { $0.contains("state.total = price *") }) + 1
    #expect(run.text.contains("/StateBugs.swift:\(line):"), "\(run.text)")
    #expect(run.text.contains("arithmetic overflow"))
  }
}
