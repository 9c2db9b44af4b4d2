import FacetKernel
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

struct ReloadTests {
  @Test func aClientsSubscriptionOutlastsAReloadAndEveryClientHearsOfIt() async throws {
    let board = try Board("features: {counter: {persist: false}}")
    let child = try await board.serve()
    let (idle, other) = (try SocketPeer(board.socket), try SocketPeer(board.socket))
    try await idle.call("initialize", [:])
    try await other.call("send", ["feature": "counter", "action": "increment"])
    try await other.call("subscribe", ["feature": "counter", "view": false])

    try board.folder.write(
      "board/config.yaml", "features: {counter: {persist: false, settings: {step: 2}}, todo: {}}")
    let reloaded = try await idle.next()
    #expect(reloaded["method"] == "reloaded" && reloaded["params"]?["features"]?.array?.count == 2)
    let heard = [try await other.next(), try await other.next()]
    #expect(heard.contains(reloaded))
    #expect(
      heard.compactMap { $0["params"]?["patch"] } == [
        [["op": "replace", "path": "/state/count", "value": 0]]
      ])

    try board.folder.write("board/config.yaml", "features: {countr: {}}")
    for client in [idle, other] {
      #expect(
        try await client.next()["params"]?["error"]?.string?.contains("did you mean 'counter'?") == true)
    }
    #expect(
      try await other.call("ping", ["feature": "todo"]) == [:] && other.unread.isEmpty && child.status == nil)
  }

  @Test func mendingANewlyIncludedFileReloads() async throws {
    let board = try Board("features: {counter: {}}")
    let terminal = try PseudoTerminal(
      [Project.product("facet"), "--config", "config.yaml", "--no-state"],
      directory: board.folder.path("board"))
    try await terminal.see("Count: 0")
    try board.folder.write("board/part.yaml", "features: {tood: }")
    try board.folder.write("board/config.yaml", "include: {path: part.yaml, as: a}")
    try await terminal.see("Not reloaded")
    try board.folder.write("board/part.yaml", "features: {todo: }")
    try await terminal.see("What needs to be done?")
  }

  @Test func theWorkingFolderCanBeRemovedAndMadeAgain() async throws {
    let board = try Board("features: {counter: {}}")
    let terminal = try PseudoTerminal(
      [Project.product("facet"), "--config", "config.yaml", "--no-state"],
      directory: board.folder.path("board"))
    try await terminal.see("Count: 0")
    try FileManager.default.removeItem(atPath: board.folder.path("board"))
    try await terminal.see("Not reloaded")
    try board.folder.write("board/config.yaml", "features: {todo: {}}")
    try await terminal.see("What needs to be done?")
  }
}
