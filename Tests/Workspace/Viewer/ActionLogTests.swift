import FacetKernel
import FacetLibc
import FacetScreen
import FacetTestSupport
import FacetWorkspace
import Testing

struct ActionLogTests {
  private static let config = """
    features:
      counter: {}
      pods:
        plugin: command
        settings: {run: [pods], show: table, key: NAME}
        actions:
          restart:
            key: R
            ask: {reason: {type: string}, password: {type: string}}
            run: 'P=${ask.password} restart ${self.marked[].NAME}'
          slow: {key: S, run: [restart, "${viewer.name}"]}
          migrate: {key: M, run: [migrate]}
          count: {key: C, send: {feature: counter, action: increment}}
    pages: [{title: Pods, layout: {row: [pods, counter]}}]
    """
  private let folder: TemporaryFolder
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    folder = try TemporaryFolder()
    board = try Board(Self.config, actionLog: folder.path("log"))
    screen = try board.join(as: Person(name: "a", access: .control))
  }

  private func lines(of name: String = "log") throws -> [Value] {
    try folder.read(name).split(separator: "\n").map { try Value(json: String($0)) }
  }

  @Test func itSaysWhoDidWhatAndWhyWithNoSecret() throws {
    try board.press("space down space R o o m enter h u n t e r 2 enter M C", on: screen)
    let lines = try lines()
    #expect(
      lines[0]["values"] == [
        "self.marked[].NAME": ["api", "load"], "ask.reason": "oom", "ask.password": "***",
      ])
    #expect(
      lines.allSatisfy { $0["person"] == "a" && $0["feature"] == "pods" && $0["time"]?.string?.last == "Z" })
    #expect(lines.map { $0["action"] } == ["restart", "restart", "migrate", "migrate", "count", "count"])
    #expect(
      lines.map { $0["status"] } == [.null, 0, .null, 3, .null, 0] && lines[1]["job"] == lines[0]["job"])
    #expect(board.cluster.state.current.people == ["a", "a"])
  }

  @Test func aStartIsOnDiskAtOnceAndTheEndGoesToANewFileAfterARotation() throws {
    try board.press("S", on: screen)
    #expect(try lines().map { $0["event"] } == ["started"] && board.cluster.runs(of: "restart") == ["a"])
    #expect(rename(folder.path("log"), folder.path("log.1")) == 0)
    try board.host.workspace?.shutDown()
    #expect(try lines().map { $0["error"] } == ["it was ended with the run"] && lines(of: "log.1").count == 1)
  }

  @Test func nothingRunsIfItsStartCannotBeWritten() throws {
    #expect(mkdir(folder.path("log"), 0o700) == 0)
    try board.press("M C", on: screen)
    #expect(
      try board.cluster.runs(of: "migrate") == [] && screen.viewer.feature("counter").state["count"] == 0)
    #expect(screen.text.contains("nothing was done: cannot write the action log"))
  }
}
