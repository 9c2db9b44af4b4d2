import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct InterruptionTests {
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
}
