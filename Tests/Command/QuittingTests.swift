import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct QuittingTests {
  @Test func quittingEndsAllThatACommandStartedEvenIfItIgnoresTerm() async throws {
    let folder = try TemporaryFolder()
    let config = try folder.write(
      "config.yaml",
      #"features: {command: {settings: {run: "trap '' TERM; sleep 100 & echo $! > id; wait"}}}"#)
    let command = [Project.product("facet"), "--backend", "json", "--no-state", "--config", config]
    let facet = try ChildProcess(Launch(command, directory: folder.root, input: .pipe))
    try facet.input?.write(#"{"jsonrpc":"2.0","id":1,"method":"initialize"}"# + "\n")
    try #require(await eventually { (try? folder.read("id"))?.last == "\n" })
    let sleeper = try #require(pid_t(try folder.read("id").dropLast()))

    facet.signal(SIGTERM)
    #expect(try await facet.finish().status == 128 + Int(SIGTERM))
    #expect(await eventually { !isRunning(sleeper) })
  }
}
