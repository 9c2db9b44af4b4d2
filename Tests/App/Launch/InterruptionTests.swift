import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct InterruptionTests {
  @Test func signalsGoBackToABackendOnceTheOneInsideItHasEnded() async throws {
    let arguments = ["--backend", "wrapper", "--no-state", "--set", "wrapper.greeting=hi"]
    let tool = try ChildProcess(Launch([Project.product("FacetFixtureTool")] + arguments))
    #expect(
      try await WorkerThread.run { try tool.output?.read(upTo: 100) } == Array(#"{"greeting":"hi"}"#.utf8))
    tool.signal(SIGTERM)
    #expect(try await tool.finish().status == 143)
  }

  @Test func aSignalEndsADumpThatIsLoadingAndItsPrograms() async throws {
    let sandbox = try Sandbox(config: "features: {command: {settings: {run: echo $$ > pid; exec sleep 60}}}")
    let arguments = ["--backend", "headless", "--no-state", "--config", "config.yaml"]
    let dump = try ChildProcess(
      Launch([Project.product("facet")] + arguments, directory: sandbox.folder.path("work")))
    try #require(await eventually { (try? sandbox.folder.read("work/pid"))?.last == "\n" })
    dump.signal(SIGINT)
    #expect(try await dump.finish() == Program.Output(status: 130))
    let program = try #require(pid_t(sandbox.folder.read("work/pid").dropLast()))
    #expect(await eventually { !isRunning(program) })
  }

  @Test func aSignalEndsTheProgramsOfAnyBackendThatSavesNothing() async throws {
    let folder = try TemporaryFolder()
    let arguments = ["--backend", "glance", "--no-state", "--config", try folder.write("a.yaml", "{}")]
    let tool = try ChildProcess(
      Launch([Project.product("FacetFixtureTool")] + arguments, directory: folder.root))
    try #require(await eventually { (try? folder.read("pid"))?.last == "\n" })
    tool.signal(SIGTERM)
    #expect(try await tool.finish().status == 143)
    let program = try #require(pid_t(folder.read("pid").dropLast()))
    #expect(await eventually { !isRunning(program) })
  }
}
