import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct SocketTests {
  private static let get = #"{"jsonrpc":"2.0","id":0,"method":"get","params":{"feature":"todo"}}"# + "\n"

  private let board: Board

  init() throws { board = try Board("features: {counter: {}, todo: {}}") }

  @Test func onlyItsOwnerCanUseItAndASecondRunIsRefused() async throws {
    let child = try await board.serve()
    #expect(FileSystem.status(of: board.socket).map { $0.st_mode & 0o777 } == 0o600)
    let second = try await runProgram(board.command + ["--backend", "json"])
    #expect(second.status == 1 && second.errorText.contains("another process is listening there"))
    #expect(try await board.remote("get", "counter").status == 0)
    child.closeInput()
    #expect(try await child.finish().status == 0)
  }

  @Test func aStaleSocketIsReplaced() async throws {
    let killed = try await board.serve()
    killed.signal(SIGKILL)
    _ = try await killed.finish()
    try #require(FileSystem.exists(board.socket))
    let child = try await board.serve()
    #expect(try await board.remote("get", "counter").status == 0 && child.status == nil)
  }

  @Test(arguments: [false, true]) func anythingElseIsLeftAlone(isLink: Bool) async throws {
    let file = try board.folder.write(isLink ? "target" : "s", "precious")
    if isLink { symlink(file, board.socket) }
    let output = try await runProgram(board.command + ["--backend", "json"])
    #expect(output.status == 1 && output.errorText.contains("something other than a socket is there"))
    #expect(try board.folder.read("s") == "precious")
  }

  @Test func aPathThatIsTooLongSaysSo() async throws {
    let output = try await runProgram(board.command + ["--listen", String(repeating: "s", count: 200)])
    #expect(output.status == 1 && output.errorText.contains("a socket's path may have at most"))
  }

  @Test func aClientPastTheLimitIsToldAndAPlaceIsFreedWhenOneLeaves() async throws {
    let child = try await board.serve()
    var peers: [SocketPeer] = []
    for _ in 0..<64 {
      peers.append(try SocketPeer(board.socket))
      try await peers.last?.call("ping")
    }
    let refused = try await board.remote("get", "counter")
    #expect(refused.status == 1 && refused.errorText.contains("its limit of 64 clients"))
    peers.removeLast()
    try await peers[0].call("ping")
    #expect(try await board.remote("get", "counter").status == 0 && child.status == nil)
  }

  @Test func oneThatFloodsWithoutReadingIsMadeToWaitAndHarmsNoOther() async throws {
    let child = try await board.serve()
    let (flooder, other) = (try SocketPeer(board.socket), try SocketPeer(board.socket))
    var (written, refusals) = (0, 0)
    // Each ping is a turn of the host, in which it would read more if it were going to.
    while refusals < 300, written < 64 << 20 {
      let count = try flooder.writeSome(String(repeating: Self.get, count: 50))
      (written, refusals) = (written + count, count == 0 ? refusals + 1 : 0)
      if count == 0 { #expect(try await other.call("ping") == [:]) }
    }
    #expect(written < 2 << 20 && child.status == nil)
  }

  @Test func oneThatVanishesMidLineLosesOnlyItsOwnInstances() async throws {
    let child = try await board.serve()
    let other = try SocketPeer(board.socket)
    try await other.call("open", ["plugin": "counter"])
    do {
      let peer = try SocketPeer(board.socket)
      #expect(try await peer.call("open", ["plugin": "counter"]) == ["feature": "counter-2"])
      for id in ["counter", "counter-1"] {
        #expect(try await peer.call("close", ["feature": .string(id)])["data"]?["code"] == "denied")
      }
      try await peer.call("subscribe", ["feature": "counter"])
      try peer.write(
        #"{"jsonrpc":"2.0","method":"send","params":{"feature":"counter","action":"increment"}}"# + "\n{\"js")
    }
    while try await other.call("ping", ["feature": "counter-2"]) == [:] { try #require(child.status == nil) }
    #expect(try await other.call("get", ["feature": "counter"])["state"]?["count"] == 1)
    #expect(try await other.call("ping", ["feature": "counter-1"]) == [:])
  }

  @Test func oneThatEndsItsInputStillGetsItsAnswers() async throws {
    let child = try await board.serve()
    let peer = try SocketPeer(board.socket)
    try peer.write(Self.get + Self.get.dropLast())
    peer.endInput()
    #expect(try await eventually { try peer.read().count == 2 && peer.hasEnded })
    #expect(child.status == nil)
  }
}
