import FacetFlows
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct RecordCommandTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private func facet(config: String, _ arguments: String...) throws -> [String] {
    let flags = ["--config", try folder.write("c.yaml", config), "--state-dir", folder.path("state")]
    return [Project.product("facet"), "--record", folder.path("bug.flow.yaml")] + flags + arguments
  }

  /// Plays the recording alone in a new folder, after a change to its text.
  private func replay(_ edit: (String) -> String = { $0 }, expecting status: Int = 0) async throws {
    let (elsewhere, text) = (try TemporaryFolder(), edit(try folder.read("bug.flow.yaml")))
    let run = try await runProgram([Project.product("facet"), "test", elsewhere.write("bug.flow.yaml", text)])
    #expect(run.status == status, "\(run.text)\(run.errorText)\(text)")
  }

  @Test func whatAJobPrintedIsReplayed() async throws {
    let config = "features: {counter: {actions: {deploy: {key: D, run: 'echo deployed v$((3+4))'}}}}"
    let terminal = try PseudoTerminal(facet(config: config))
    for (text, keys) in [("Count", "D"), ("deployed v7", "q")] {
      try await terminal.see(text)
      try await terminal.send(keys)
    }
    #expect(try await terminal.exitStatus() == 0)
    try await replay {
      $0.replacing("  - press: q\n", with: "").replacing("  - exited: 0\n", with: "")
        + "  - see: deployed v7\n"
    }
  }

  @Test func weatherReplaysAfterItsServerIsGone() async throws {
    do {
      let server = try LoopbackServer { request, connection in
        usleep(50_000)
        let isSearch = request.target.hasPrefix("/search")
        let degrees = request.target.contains("latitude=59.9") ? -7 : 23
        connection.respond(
          body: isSearch
            ? #"{"results": [{"name": "Oslo", "country": "Norway", "latitude": 59.9, "longitude": 10.7}]}"#
            : #"{"current": {"temperature_2m": \#(degrees)}, "current_units": {"temperature_2m": "°C"}}"#)
      }
      let config = """
        features:
          weather:
            settings:
              forecast_url: \(server.url("/forecast"))
              geocoding_url: \(server.url("/search"))
              places: [{name: Lisbon, latitude: 38.7, longitude: -9.1}]
        """
      let terminal = try PseudoTerminal(facet(config: config))
      for (text, keys) in [("23.0°C", "aOslo"), ("Norway", "\r"), ("-7.0°C", "q")] {
        try await terminal.see(text)
        try await terminal.send(keys)
      }
      #expect(try await terminal.exitStatus() == 0)
      withExtendedLifetime(server) {}
    }
    try await replay { $0 + "  - see: -7.0°C\n" }
    // Its own closing checks notice another answer.
    try await replay({ $0.replacing(#""temperature_2m": -7"#, with: #""temperature_2m": -8"#) }, expecting: 1)
  }

  @Test func aKilledRunLeavesAFlowWithItsStartingStateAndAllItsInputs() async throws {
    let config = "features: {todo: }"
    let add =
      #"{"jsonrpc":"2.0","method":"send","params":{"feature":"todo","action":"add","args":{"title":"Old"}}}"#
    _ = try await runProgram(facet(config: config, "--backend", "json"), input: add + "\n")
    try await replay()
    unlink(folder.path("bug.flow.yaml"))

    let terminal = try PseudoTerminal(facet(config: config))
    try await terminal.see("Old")
    try await terminal.send("Buy milk\r")
    terminal.resize(columns: 50, rows: 12)
    try await terminal.wait(for: "the new size") { terminal.screen.rows[9].contains("2 items left") }
    try await terminal.click("[ ] Old")
    try await terminal.see("1 item left")
    terminal.child.signal(SIGKILL)
    _ = try await terminal.exitStatus()
    #expect(try folder.read("bug.flow.yaml").contains("  - resize: 50x12\n"))
    try await replay { $0 + "  - see: ['[✓] Old', '[ ] Buy milk']\n" }
  }

  @Test func filesAndProgramsAreNotNeededAgain() async throws {
    let log = try folder.write("a.log", "first line\nsecond line\n")
    let config = """
      features: {logs: {settings: {path: a.log, follow: true}}, command: {settings: {run: [wc, -l, a.log], directory: .}}}
      pages: [{title: Both, layout: {column: [logs, command]}}]
      """
    #expect(try await runProgram(facet(config: config, "--backend", "headless")).status == 0)
    unlink(log)
    try await replay { $0 + "  - see: [second line, 2 a.log]\n" }
  }

  @Test(arguments: [#"echo "Bearer ${TOKEN}" >&2"#, "echo $TOKEN", "printenv TOKEN", "echo ${TOKEN:?unset}!"])
  func aVariableThatACommandNamesIsMasked(line: String) async throws {
    let config = "features: {command: {settings: {run: '\(line); cat other'}}}"
    try folder.write("c.yaml", config)
    try folder.write("other", "not named")
    let run = try await folder.runFacet(
      ["--config", "c.yaml", "--no-state", "--backend", "headless", "--record", "bug.flow.yaml"],
      environment: ["TOKEN": "s3cret-t0ken", "OTHER": "not named"])
    #expect(run.status == 0, "\(run.errorText)")
    let text = try folder.read("bug.flow.yaml")
    #expect(!text.contains("s3cret") && text.contains("***") && text.contains("not named"), "\(text)")
    try await replay()
  }

  @Test(arguments: [1, 2, 9])
  func aRecordingThatRunsOutOfRoomIsStillAWholeFlow(blocks: Int) async throws {
    let send =
      #"{"jsonrpc":"2.0","id":1,"method":"send","params":{"feature":"counter","action":"set","args":{"value":7}}}"#
    let limit = ["sh", "-c", #"trap '' XFSZ; ulimit -f \#(blocks); exec "$@""#, "sh"]
    let run = try await runProgram(
      limit + facet(config: "features: {counter: }", "--backend", "json", "--no-state"),
      input: [String](repeating: send, count: 200).asLines)
    #expect(run.status == 1 && run.errorText.contains("the recording ends early"), "\(run.errorText)")
    try await replay { $0 + "  - state: {counter: {count: 7}}\n" }
  }

  @Test func aFileThatCannotBeRecordedToIsRefusedAtOnce() async throws {
    let command = try facet(config: "features: {todo: }", "--backend", "headless")
    for (path, status) in [("c.yaml", 2), (".", 1), ("missing/a.yaml", 1)] {
      let run = try await runProgram(command.map { $0.hasSuffix("bug.flow.yaml") ? folder.path(path) : $0 })
      #expect(run.status == status && run.text.isEmpty, "\(run.errorText)")
    }
    #expect(try folder.read("c.yaml") == "features: {todo: }")
  }
}
