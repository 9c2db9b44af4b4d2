import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct RemoteTests {
  private let board: Board
  private let child: ChildProcess

  init() async throws {
    board = try Board("features: {counter: {}, todo: {}}")
    child = try await board.serve("--log", "log", "--trace")
  }

  @Test func argumentsAreReadByTheirTypesAndAReplyIsPrinted() async throws {
    #expect(try await board.remote("send", "counter", "set", "value=-3") == Program.Output())
    #expect(try await board.remote("get", "counter").text == #"{"count":-3,"isTicking":false}"# + "\n")
    #expect(
      try await board.remote("send", "counter", "fullName", "first=12", "last=a=b").text == "\"12 a=b\"\n")
    #expect(try board.folder.read("log").contains(" counter: set(value: -3) => count = -3\n"))
  }

  @Test(arguments: [
    (["send", "countr", "set"], "unknown feature 'countr'; did you mean 'counter'?"),
    (["send", "counter", "set", "valeu=1"], "unknown argument 'valeu' for 'set'; did you mean 'value'?"),
    (["send", "counter", "set", "value=x"], "bad arguments for 'set'"),
    (["send", "counter", "set", "3"], "an argument is written NAME=VALUE"),
    (["gte", "todo"], "did you mean 'get'?"),
  ])
  func aMistakeIsNamed(arguments: [String], message: String) async throws {
    let output = try await board.folder.runFacet(["remote", "--socket", board.socket] + arguments)
    #expect(output.status == 2 && output.errorText.contains(message), "\(output.errorText)")
  }

  @Test func theTraceRunsUntilTheRunEndsAndItsTextStaysText() async throws {
    let tracer = try ChildProcess(
      Launch(
        ["sh", "-c", #"exec "$0" remote --socket s trace >traced"#, Project.product("facet")],
        directory: board.folder.root))
    while (try? board.folder.read("traced"))?.isEmpty != false {
      try #require(try await board.remote("send", "counter", "increment").status == 0 && tracer.status == nil)
    }
    _ = try await board.remote("send", "todo", "add", "title=\u{9B}2J")
    child.closeInput()
    #expect(try await tracer.finish() == Program.Output())
    #expect(try board.folder.read("traced").contains(#"todo: add(title: "\u009b2J") => +items[0] {"#))
  }
}
