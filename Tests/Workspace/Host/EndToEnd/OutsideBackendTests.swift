import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct OutsideBackendTests {
  private let folder: TemporaryFolder
  private let tool = [Project.product("FacetFixtureTool"), "--config", "a.yaml", "--no-state", "--backend"]

  init() throws { folder = try TemporaryFolder() }

  /// Its job goes on until there is a file `go`.
  private func writeConfig(title: String) throws {
    let job = "touch started; until test -e go; do sleep 0.02; done; touch finished"
    try folder.write("a.yaml", "features: {lab: {title: \(title), actions: {work: {run: '\(job)'}}}}")
  }

  private func shows(_ text: String) async -> Bool {
    await eventually { (try? folder.read("shown")) == text }
  }

  @Test(arguments: ["toolkit,json", "json,toolkit"])
  func aToolkitsLoopServesAnotherFrontEndThroughAReloadAndASignal(backends: String) async throws {
    try writeConfig(title: "First")
    let child = try ChildProcess(Launch(tool + [backends], directory: folder.root, input: .pipe))
    try #require(await shows("hello First"))
    try writeConfig(title: "Second")
    try #require(await shows("hello Second"))

    let params: Value = ["feature": "lab", "action": "work"]
    try child.input?.write(#"{"jsonrpc":"2.0","id":1,"method":"send","params":\#(params.json)}"# + "\n")
    try #require(await eventually { FileSystem.exists(folder.path("started")) })
    child.signal(SIGTERM)
    try #require(await shows("hello Second ending"))
    try folder.write("go", "")
    let output = try await child.finish()
    #expect(output.status == 143 && output.text.contains(#""id":1,"result""#), "\(output.text)")
    #expect(FileSystem.exists(folder.path("finished")))
  }

  @Test func oneMomentIsShownBesideAnotherFrontEndButOnlyByTheFirst() async throws {
    try writeConfig(title: "First")
    let shown = try await runProgram(tool + ["glance,toolkit"], directory: folder.root)
    #expect(shown.status == 0 && shown.text == "First")
    let refused = try await runProgram(tool + ["toolkit,glance"], directory: folder.root)
    #expect(refused.status == 1 && refused.errorText.contains("it must come first"))
  }
}
