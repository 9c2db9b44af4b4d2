import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct InterruptionTests {
  @Test func aSignalEndsTheProgramsOfAnyBackendThatSavesNothing() async throws {
    let folder = try TemporaryFolder()
    let arguments = ["--backend", "glance", "--no-state", "--config", try folder.write("a.yaml", "{}")]
    let tool = try ChildProcess(
      Launch([Project.product("FacetFixtureTool")] + arguments, directory: folder.root))
    try #require(await eventually { (try? folder.read("pid"))?.last == "\n" })
    tool.signal(SIGTERM)
    #expect(try await tool.finish().status == 143)
    #expect(!isRunning(try #require(pid_t(folder.read("pid").dropLast()))))
  }
}
