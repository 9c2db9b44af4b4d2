import FacetSystem
import FacetTestSupport
import FacetUI
import Testing

/// A service of the `logs` plugin, in a run of the real binary.
struct ServiceTests {
  private static func config(key: String = "R", port: Int = 1) -> String {
    """
    features:
      api:
        plugin: logs
        keys: {restart: \(key)}
        settings:
          run: >-
            trap 'sleep 1.2; echo "end $PORT" >>events; exit' TERM;
            echo "start $PORT" >>events; echo "using $STRIPE_KEY"; sleep 1000 & wait
          env: {PORT: \(port), STRIPE_KEY: "sk-live-value; $(touch run)"}
          stop_timeout: 100s
    """
  }

  private func events(of board: Board, are expected: String...) async -> Bool {
    await eventually { (try? board.folder.read("events")) == expected.map { $0 + "\n" }.joined() }
  }

  private func tab(on board: Board) async throws -> SocketPeer {
    let peer = try SocketPeer(board.socket)
    try await peer.call("initialize", ["viewer": "own"])
    try await peer.call("subscribe", ["feature": "api"])
    return peer
  }

  @Test func itIsOneProcessForAllViewersUntilTheRunEnds() async throws {
    let board = try Board(Self.config())
    let child = try await board.serve("--log", board.folder.path("log"))
    let (first, second) = (try await tab(on: board), try await tab(on: board))
    #expect(await events(of: board, are: "start 1"))
    try await first.call("send", ["feature": "api", "action": "stop", "wait": true])
    #expect(try board.folder.read("events") == "start 1\nend 1\n")
    #expect(try await tab(on: board).call("get", ["feature": "api"])["state"]?["status"] == "stopped")
    for peer in [first, second] { try await peer.call("send", ["feature": "api", "action": "start"]) }
    #expect(await events(of: board, are: "start 1", "end 1", "start 1"))

    kill(child.id, SIGTERM)
    #expect(await eventually { child.status != nil })
    #expect(try board.folder.read("events") == "start 1\nend 1\nstart 1\nend 1\n")
    #expect(try !board.folder.read("log").contains("sk-live") && !FileSystem.exists(board.folder.path("run")))
  }

  @Test func aReloadRestartsItOnlyIfItHasChangedAndThenWaitsForIt() async throws {
    let board = try Board(Self.config())
    let terminal = try await board.inTerminal()
    #expect(await events(of: board, are: "start 1"))
    try board.folder.write("board/config.yaml", Self.config(key: "Z"))
    try await terminal.see("Z restart")
    try board.folder.write("board/config.yaml", Self.config(port: 2))
    #expect(await events(of: board, are: "start 1", "end 1", "start 2"))
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    #expect(try board.folder.read("events").hasSuffix("start 2\nend 2\n"))
  }
}
