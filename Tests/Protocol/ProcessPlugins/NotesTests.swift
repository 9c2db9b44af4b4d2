import FacetKernel
import FacetTerminalSupport
import FacetTestSupport
import FacetWireSupport
import Testing

/// The example plugin, in the real binary.
struct NotesTests {
  private let facet = Project.product("facet")

  @Test func itsFlowPasses() async throws {
    let output = try await runProgram([facet, "test", "--live", Project.path("SDKs/Python/plugins/notes")])
    #expect(output.status == 0, "\(output.text)\(output.errorText)")
  }

  @Test func whatIsTypedInATerminalIsThereOnTheOtherBackends() async throws {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    let config = "{plugin_paths: ['\(Project.path("SDKs/Python/plugins"))'], features: {notes: {}}}"
    let command = [
      facet, "--config", try folder.write("config.yaml", config), "--state-dir", folder.path("state"),
    ]
    let text = "typed faster than the program can answer"

    let terminal = try PseudoTerminal(command, columns: 60, rows: 10)
    try await terminal.see("0 of 100 words")
    try await terminal.send(text)
    try await terminal.see("7 of 100 words")
    try await terminal.see(text)
    try await terminal.send("\u{11}")
    #expect(try await terminal.exitStatus() == 0)

    #expect(try await runProgram(command + ["--backend", "headless"]).text.contains(text))
    let get = TestClient.request(1, "get", ["feature": "notes"]).json
    let answer = try Value(json: await runProgram(command + ["--backend", "json"], input: get).text)
    #expect(answer["result"]?["state"] == ["text": .string(text)])
  }
}
