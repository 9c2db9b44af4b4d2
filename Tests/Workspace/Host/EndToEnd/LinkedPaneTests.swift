import FacetKernel
import FacetSystem
import FacetTerminalSupport
import FacetTestSupport
import Testing

/// References and actions in the real program, with real children.
struct LinkedPaneTests {
  private let board: Board

  init() throws {
    board = try Board(
      """
      features:
        rows:
          plugin: command
          settings: {run: cat rows.jsonl, format: jsonl, show: table, key: name}
          actions:
            note: {key: n, run: "printf %s ${rows.row.name} > noted; echo written", confirm: "Note it?"}
            visit: {key: v, open: "http://localhost/${rows.row.name}"}
            ask: {key: x, exec: 'printf "Word? "; read word; printf "%s\\n" "$word" > noted'}
        log:
          plugin: logs
          settings: {run: 'echo $$ >> children; echo "log of" ${rows.row.name}; exec sleep 1000', follow: true}
      pages: [{title: Board, layout: {column: [rows, log]}}]
      """)
  }

  private func write(names: [String]) throws {
    try board.folder.write(
      "rows.jsonl", names.map { Value.object(["name": .string($0)]).json + "\n" }.joined())
  }

  @Test func holdingDownLeavesOneChild() async throws {
    try write(names: (0...500).map { "pod-\($0)" })
    let terminal = try await board.inTerminal()
    try await terminal.see("log of pod-0")
    for _ in 0..<50 { try await terminal.send(String(repeating: "\u{1B}[B", count: 10)) }
    try await terminal.see("log of pod-500")
    let children = try board.folder.read("children").split(separator: "\n").compactMap { pid_t($0) }
    #expect(await eventually { children.filter(isRunning) == children.suffix(1) })
    try await terminal.send("q")
    #expect(try await terminal.exitStatus() == 0)
    #expect(await eventually { !children.contains(where: isRunning) })
  }

  @Test(arguments: ["a b; touch x", "$(touch x)", "'\"", "../x?y#z", "one\ntouch x"])
  func aRowStaysData(name: String) async throws {
    try write(names: [name])
    try await board.folder.writeScript("browser", #"printf %s "$1" > visited"#)
    let terminal = try PseudoTerminal(
      board.command, directory: board.folder.root, environment: ["BROWSER": "./browser"])
    try await terminal.see("log of")
    try await terminal.send("vn")
    try await terminal.see("Note it?")
    try await terminal.send("y")
    try await terminal.see("written")
    #expect(try board.folder.read("noted") == name)
    #expect(
      await eventually { (try? board.folder.read("visited")) == "http://localhost/" + HTTP.escape(name) })
    #expect(!FileSystem.exists(board.folder.path("x")))
  }

  @Test func anActionCanBeLentTheTerminalAndSentByAClient() async throws {
    try write(names: ["web"])
    let terminal = try await board.inTerminal()
    try await terminal.see("log of web")
    try await terminal.send("x")
    try await terminal.see("Word?")
    try await terminal.send("tea\r")
    try await terminal.see("log of web")
    #expect(await eventually { (try? board.folder.read("noted")) == "tea\n" })
    #expect(try await board.remote("send", "rows", "note").status != 0)
    #expect(try await board.remote("send", "rows", "note", "confirmed=true").text == "\"written\"\n")
    #expect(try board.folder.read("noted") == "web")
  }
}
