import FacetKernel
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

/// Jobs of the real binary, with real programs.
struct JobTests {
  private let board: Board

  init() throws {
    board = try Board(
      """
      features:
        hosts:
          plugin: command
          settings: {run: "printf 'NAME\\\\nweb\\\\ndb\\\\n'", show: table, key: NAME}
          actions:
            hang: {key: H, output: dialog, run: "sleep 1000 & echo $! > pid; echo waiting; wait"}
            limited: {timeout: 2s, run: "sleep 1000 & echo $! > pid; wait"}
            finish: {run: "echo $$ > pid; until [ -e go ]; do sleep 0.05; done; echo whole > result"}
            name: {run: "echo ${hosts.row.NAME}"}
      """)
  }

  @Test func cancellingEndsTheProgramsChildren() async throws {
    let terminal = try await board.inTerminal()
    try await terminal.see("web")
    try await terminal.send("H")
    try await terminal.see("waiting")
    let child = try await board.programID()
    try await terminal.send("x")
    try await terminal.see("Cancelled.")
    #expect(await eventually { !isRunning(child) })
  }

  @Test func soDoesATimeout() async throws {
    let server = try await board.serve()
    let answer = try await board.remote("send", "hosts", "limited")
    #expect(answer.status != 0 && answer.errorText.contains("it was ended after 2s"))
    let child = try await board.programID()
    #expect(await eventually { !isRunning(child) })
    server.signal(SIGTERM)
    _ = try await server.finish()
  }

  @Test(arguments: [[], [SIGTERM], [SIGHUP, SIGHUP]])
  func aJobGetsTimeToFinishWhenTheRunEnds(signals: [Int32]) async throws {
    let server = try await board.serve()
    let peer = try SocketPeer(board.socket)
    try await peer.call("send", ["feature": "hosts", "action": "finish"])
    _ = try await board.programID()
    for signal in signals.isEmpty ? [nil] : signals.map(Optional.some) {
      if let signal { server.signal(signal) } else { try server.feed([]) }
      try await Task.sleep(for: .milliseconds(300))
    }
    try board.folder.write("go", "")
    _ = try await server.finish()
    #expect(try board.folder.read("result") == "whole\n")
  }

  @Test func aScriptNamesTheRowToActOn() async throws {
    let server = try await board.serve()
    _ = try await board.remote("get", "hosts")
    #expect(try await board.remote("send", "hosts", "name", "--row", "db").text.contains("db"))
    #expect(try await board.remote("send", "hosts", "name").text.contains("web"))
    let unknown = try await board.remote("send", "hosts", "name", "--row", "cache")
    #expect(unknown.status != 0 && unknown.errorText.contains("no row has the key “cache”"))
    server.signal(SIGTERM)
    _ = try await server.finish()
  }
}
