import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import FacetUI
import Testing

/// Several front ends on one run of the real binary.
struct SharingTests {
  @Test func aTerminalAndThreeClientsDriveOneListAndAgreeEachInItsOwnWindow() async throws {
    let board = try Board("features: {todo: {}}")
    let terminal = try await board.inTerminal()
    let peers = try (0..<3).map { _ in try SocketPeer(board.socket) }
    var held: [Value] = []
    for (number, peer) in peers.enumerated() {
      let window: Value = ["start": .int(10 * number), "count": 3]
      try await peer.call("send", ["feature": "todo", "action": "add", "args": ["title": "first"]])
      try await peer.call("event", ["feature": "todo", "target": "items", "type": "window", "value": window])
      held.append(try await peer.call("subscribe", ["feature": "todo"]))
    }
    for round in 0..<10 {
      try await terminal.send("typed \(round)\r")
      for (number, peer) in peers.enumerated() {
        try peer.write(
          #"{"jsonrpc":"2.0","method":"send","params":{"feature":"todo","action":"add","args":{"title":"\#(number)"}}}"#
            + "\n")
      }
    }
    try await terminal.see("43 items left")

    var states: [Value?] = []
    for (number, peer) in peers.enumerated() {
      let answer = try await peer.call("get", ["feature": "todo"])
      let patched = try peer.unread.reduce(held[number]) {
        try $0.applying(patch: $1["params"]?["patch"]?.array ?? [])
      }
      #expect(patched["state"] == answer["state"] && patched["view"] == answer["view"])
      let list = try answer["view"]?.decoded(as: Node.self).first { $0.id == "items" }
      #expect(list?.props["start"] == .int(10 * number) && list?.children.count == 3)
      states.append(answer["state"])
    }
    #expect(states[0]?["items"]?.array?.count == 43 && states.allSatisfy { $0 == states[0] })
    #expect(terminal.screen.rows.count { $0.contains("[ ]") } > 10)
    try await terminal.send("\u{11}")
    #expect(try await terminal.exitStatus() == 0)
    #expect(!FileSystem.exists(board.socket))
  }

  @Test func theRunEndsWithTheFirstBackendOfAList() async throws {
    let board = try Board("backend: [terminal, json]\nfeatures: {counter: {}}")
    let request =
      #"{"jsonrpc":"2.0","id":1,"method":"send","params":{"feature":"counter","action":"increment"}}"#
    let terminal = try PseudoTerminal(
      ["sh", "-c", #"echo "$0" | "$@" >answers"#, request] + board.command, directory: board.folder.root)
    try await terminal.see("Count: 1")
    try await terminal.send("+")
    try await terminal.see("Count: 2")
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    #expect(try board.folder.read("answers") == #"{"jsonrpc":"2.0","id":1,"result":{}}"# + "\n")
  }

  @Test(arguments: [
    ("json,jsno", 2, "unknown backend 'jsno'; did you mean 'json'?"),
    ("json,JSON", 2, "'json' is listed twice"),
    ("json,headless", 1, "it must come first"),
  ])
  func aBadListSaysWhy(list: String, status: Int, message: String) async throws {
    let board = try Board("features: {counter: {}}")
    let output = try await runProgram(board.command + ["--backend", list])
    #expect(output.status == status && output.errorText.contains(message), "\(output.errorText)")
  }

  @Test(
    arguments: [("\u{11}", 0, 0), ("\u{3}", 0, 130), ("", SIGTERM, 143), ("", SIGHUP, 129)]
      as [(String, Int32, Int32)])
  func aTerminalThatStopsReadingHoldsUpNobodyAndEveryEndingEndsThePrograms(
    key: String, signal: Int32, status: Int32
  )
    async throws
  {
    let board = try Board(
      #"""
      features:
        log: {plugin: logs, settings: {run: "echo $$ > pid; while :; do head -c 3000 /dev/urandom | od -x; sleep 0.02; done", follow: true}}
        counter:
      """#)
    let terminal = try await board.inTerminal()
    let program = try await board.programID()
    try #require(await eventually { terminal.isOutputFull })
    #expect(try await board.remote("send", "counter", "increment").status == 0)
    if signal == 0 { try await terminal.send(key) } else { terminal.child.signal(signal) }
    try #require(await eventually { terminal.child.status != nil })
    #expect(terminal.child.status == status && !terminal.isRaw && !isRunning(program))
  }

  @Test func clientsAreServedWhileAnEditorHasTheTerminal() async throws {
    let folder = try TemporaryFolder()
    let terminal = try PseudoTerminal(
      [Project.product("FacetFixtureTool"), "--no-state", "--listen", folder.path("s")],
      directory: folder.root,
      environment: ["EDITOR": "echo editing; read line; echo $line >"])
    try await terminal.see("quit")
    let peer = try SocketPeer(folder.path("s"))
    try await peer.call("send", ["feature": "lab", "action": "edit"])
    try await terminal.see("editing")
    try await peer.call("send", ["feature": "lab", "action": "fill", "args": ["count": 2]])
    try await terminal.send("done\r")
    try await terminal.see("row 1")
    #expect(try await peer.call("get", ["feature": "lab", "wait": true])["state"]?["notes"] == ["done\n"])
  }

  @Test(.enabled(if: FileSystem.exists("/proc/self/task")), arguments: [false, true])
  func theJSONBackendAndItsClientsSleepWhenIdle(records: Bool) async throws {
    let board = try Board("features: {once: {plugin: command, settings: {run: echo hi}}}")
    let child = try await records ? board.serve("--record", "a.flow.yaml") : board.serve()
    let peer = try SocketPeer(board.socket)
    try await peer.call("subscribe", ["feature": "once"])
    #expect(try await peer.call("get", ["feature": "once", "wait": true]).json.contains("hi"))
    #expect(try await staysAsleep(child.id))
  }
}
