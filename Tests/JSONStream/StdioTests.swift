import FacetKernel
import FacetSystem
import FacetTestSupport
import FacetWireSupport
import Testing

/// The real binary, over real pipes.
struct StdioTests {
  private static let increment =
    TestClient.request(1, "send", ["feature": "counter", "action": "increment"]).json + "\n"
  private static let answer = #"{"jsonrpc":"2.0","id":1,"result":{}}"# + "\n"

  private let folder: TemporaryFolder
  private let config: String

  init() throws {
    folder = try TemporaryFolder()
    config = try folder.write("config.yaml", "features: {counter: {}, todo: {}}")
  }

  private var facet: [String] { [Project.product("facet"), "--config", config] }
  private var saving: [String] { facet + ["--backend", "json", "--state-dir", folder.path("state")] }

  private func savedCount() async throws -> Value? {
    let output = try await runProgram(
      saving, input: TestClient.request(1, "get", ["feature": "counter"]).json)
    return try Value(json: output.text)["result"]?["state"]?["count"]
  }

  /// Starts it, and returns once it has answered an increment.
  private func startAndIncrement(output: Descriptor? = nil, reading reader: Descriptor? = nil) async throws
    -> ChildProcess
  {
    let child = try ChildProcess(
      Launch(saving, input: .pipe, output: output.map(Launch.Stream.descriptor) ?? .pipe))
    try child.input?.write(Self.increment)
    let answer = try await WorkerThread.run { try (reader ?? child.output)?.read(upTo: 100) }
    #expect(answer == Array(Self.answer.utf8))
    return child
  }

  @Test func aClientMayWriteEverythingBeforeItReadsAnything() async throws {
    let child = try ChildProcess(Launch(saving, input: .pipe))
    try await WorkerThread.run { try child.input?.write(String(repeating: Self.increment, count: 5_000)) }
    child.closeInput()
    let output = try await child.finish()
    #expect(output == Program.Output(stdout: Array(String(repeating: Self.answer, count: 5_000).utf8)))
    #expect(try await savedCount() == 5_000)
  }

  @Test(arguments: [SIGTERM, SIGINT, SIGHUP]) func aSignalSavesAndExits(signal: Int32) async throws {
    let child = try await startAndIncrement()
    child.signal(signal)
    #expect(try await child.finish().status == 128 + Int(signal))
    #expect(try await savedCount() == 1)
  }

  @Test func whatAFeaturePrintsGoesToStderrAndASignalEndsItThoughItHangs() async throws {
    let child = try ChildProcess(
      Launch([Project.product("FacetFixtureTool"), "--backend", "json", "--no-state"], input: .pipe))
    try child.input?.write(TestClient.request(1, "ping").json + "\n")
    _ = try await WorkerThread.run { try child.output?.read(upTo: 100) }
    try child.input?.write(TestClient.request(2, "send", ["feature": "lab", "action": "hang"]).json + "\n")
    #expect(try await WorkerThread.run { try child.errors?.read(upTo: 100) } == Array("hanging".utf8))
    child.signal(SIGTERM)
    #expect(try await child.finish().status == 143)
  }

  @Test func whenTheClientClosesStdoutItSavesAndExits141() async throws {
    let (reader, writer) = try Descriptor.makePipe()
    let child = try await startAndIncrement(output: writer, reading: reader)
    writer.close()
    reader.close()
    #expect(try await child.finish() == Program.Output(status: 141))
    #expect(try await savedCount() == 1)
  }

  @Test func anOutsideLibraryThatFollowsARandomRunHoldsWhatGetReturns() async throws {
    // Debian's python3-jsonpatch is installed for the system's Python, which need not be the first in PATH.
    let script = ["/usr/bin/python3", Project.path("Tests/Fixtures/follow_patches.py"), "1500"]
    let output = try await runProgram(script + facet + ["--backend", "json", "--no-state"])
    try #require(output.status == 0, "\(output.errorText)")
    let seen = try Value(json: output.text)
    for operation in ["add", "remove", "replace"] { #expect(seen[operation]?.int ?? 0 > 100) }
  }

  @Test func theExampleClientRuns() async throws {
    let output = try await runProgram(
      ["python3", Project.path("SDKs/Python/client.py")] + facet + ["--no-state"])
    #expect(output.status == 0)
    #expect(
      output.text == """
        changed: [{"op": "replace", "path": "/state/count", "value": 41}]
        changed: [{"op": "replace", "path": "/state/count", "value": 42}]
        count: 42

        """)
  }
}
