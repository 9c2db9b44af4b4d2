import FacetKernel
import FacetTestSupport
import Testing

struct ViewerTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func explore(_ flow: String, _ arguments: String...) async throws -> Program.Output {
    try folder.write("a.flow.yaml", flow)
    return try await folder.runFacet(["explore", "a.flow.yaml", "--jobs", "1"] + arguments)
  }

  @Test func aFaultThatTakesTwoPeopleIsFoundOnlyWithTwo() async throws {
    // The shared feature follows the owner's choice, and so may not be what another has chosen.
    let flow = """
      config:
        web: {people: {bob: {token: bbbbbbbbbbbbbbbb, access: browse}}}
        features:
          stage: {plugin: choice, settings: {options: [dev, prod]}}
          note: {plugin: markdown, scope: shared, settings: {text: "follows ${stage.value}"}}
        pages: [{title: Home, layout: {column: [stage, note]}}]
      always: [{eventually: {not_see: {regex: '(?s)● prod.*follows dev'}}, within: 5s}]
      """
    let alone = try await explore(flow, "--steps", "200")
    #expect(alone.status == 0, "\(alone.text)\(alone.errorText)")
    let run = try await explore(flow, "--viewers", "2", "--report", "found.html")
    #expect(
      run.status == 1 && run.text.contains("  - as: {name: bob, access: browse}\n"),
      "\(run.text)\(run.errorText)")
    #expect(try await folder.runFacet(["test", "found.flow.yaml"]).firstError == run.firstError)
    #expect(try folder.read("found.html").contains(#""message":"after the last step, after 5s of waiting"#))
  }

  @Test(arguments: ["Plugins/Todo/Flows/editing", "Sources/CLI/Boards/docker"])
  func nothingBreaksWithSeveral(flow: String) async throws {
    let run = try await folder.runFacet([
      "explore", Project.path(flow + ".flow.yaml"), "--steps", "200", "--viewers", "3", "--report", "r.html",
    ])
    #expect(run.status == 0, "\(run.text)\(run.errorText)")
    #expect(try folder.read("r.html").contains("Nothing failed: 200 steps"))
  }

  @Test func theReportOfACrashHasTheStepsBeforeIt() async throws {
    let run = try await folder.runPlanted("explore", plantedFlow("cart"), "--report", "r.html")
    let report = try folder.read("r.html")
    #expect(
      run.status == 1 && report.contains(#""hasCrashed":true"#) && report.contains(#""columns":80"#),
      "\(run.text)")
  }

  @Test func aToolWithNoWebBackendSaysHowToGetOne() async throws {
    let run = try await folder.runPlanted("test", ".", "--on", "web")
    #expect(run.status == 2 && run.errorText.contains("has no web backend; for --on web, depend on FacetWeb"))
  }
}
