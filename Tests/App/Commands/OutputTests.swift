import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

/// No command's output takes the place of a user's file.
struct OutputTests {
  private static let mine = "{config: {features: {counter: }}, always: [holds: counter.count < 1]}"
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    for name in ["a.flow.yaml", "mine.flow.yaml"] { try folder.write(name, Self.mine) }
    try folder.write("config.yaml", "features: {counter: }")
  }

  @Test(arguments: [
    ["--backend", "headless", "--record"], ["--backend", "headless", "--log"],
    ["test", "a.flow.yaml", "--junit"],
    ["test", "a.flow.yaml", "--log"],
  ])
  func aFileThatIsThereIsRefusedBeforeAnythingRuns(command: [String]) async throws {
    let run = try await folder.runFacet(command + ["mine.flow.yaml"])
    #expect(
      run.status == 2 && run.text.isEmpty && run.errorText.contains("'mine.flow.yaml'"), "\(run.errorText)")
    #expect(try folder.read("mine.flow.yaml") == Self.mine)
  }

  @Test func anEarlierReportOrAnEmptyFileIsReplaced() async throws {
    try folder.write("flows.xml", "")
    for name in ["a", "mine"] {
      #expect(try await folder.runFacet(["test", "\(name).flow.yaml", "--junit", "flows.xml"]).status == 0)
      #expect(try folder.read("flows.xml").contains(#"<testcase name="\#(name)""#))
    }
  }

  @Test(arguments: [([], "found"), (["--out", "mine.flow.yaml"], "mine")])
  func aFindingGetsAFreshNameAndTheSameFindingNoSecondFile(options: [String], stem: String) async throws {
    try folder.write("\(stem).flow.yaml", Self.mine)
    for _ in 1...2 {
      let run = try await folder.runFacet(["explore", "a.flow.yaml", "--jobs", "1"] + options)
      #expect(
        run.text.contains("\(stem).flow.yaml was there already, and is kept.\n\(stem)-2.flow.yaml has"),
        "\(run.text)")
    }
    #expect(try folder.read("\(stem).flow.yaml") == Self.mine)
    #expect(
      try FileSystem.entries(of: folder.root).filter { $0.hasPrefix(stem + "-") } == ["\(stem)-2.flow.yaml"])
    #expect(try await folder.runFacet(["test", "\(stem)-2.flow.yaml"]).status == 1)
  }

  @Test func aRecordingKeepsTheAnswersOfAnEarlierOne() async throws {
    try folder.write("bug.answers/1", "mine")
    try folder.write("c.yaml", "features: {command: {settings: {run: seq 60000}}}")
    let run = try await folder.runFacet([
      "--config", "c.yaml", "--backend", "headless", "--record", "bug.flow.yaml",
    ])
    #expect(run.status == 0 && FileSystem.exists(folder.path("bug.answers/2")), "\(run.errorText)")
    #expect(try folder.read("bug.answers/1") == "mine")
  }
}
