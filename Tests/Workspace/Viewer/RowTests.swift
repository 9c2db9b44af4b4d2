import FacetScreen
import Testing

struct RowTests {
  private let board: Board
  private let screen: ViewerScreen
  private let pods: Pane

  init() throws {
    board = try Board()
    screen = try board.join()
    pods = try screen.viewer.feature("pods")
  }

  private func selecting(row index: Int) throws -> Node.Event {
    let table = try #require(pods.root.first { $0.kind == .table })
    return Node.Event(.select, target: table.id, value: .int(index), row: table.children[index].id)
  }

  @Test func aRowsIdOutranksItsIndex() throws {
    let click = try selecting(row: 1)
    board.cluster.pods = ["cache", "api", "prom", "load"]
    try board.wait(.seconds(5))
    try pods.dispatch(click)
    #expect(screen.viewer.pod == "load")
  }

  @Test func anEventOnARowThatHasGoneIsAnError() throws {
    let click = try selecting(row: 1)
    board.cluster.pods = ["api", "prom"]
    try board.wait(.seconds(5))
    #expect(throws: FacetError.self) { try pods.dispatch(click) }
    #expect(screen.viewer.pod == "api")
  }

  @Test func whenTheChosenRowGoesAnActionFirstSaysWhichItWouldHit() throws {
    try board.press("down", on: screen)
    board.cluster.pods = ["api", "prom"]
    try board.wait(.seconds(5))
    try screen.type("T T")
    try board.wait(.zero)
    #expect(board.cluster.runs(of: "touch").isEmpty)
    #expect(screen.viewer.noticeTexts.contains { $0.contains("load") && $0.contains("prom") })
    try board.press("T", on: screen)
    #expect(board.cluster.runs(of: "touch") == ["prom"])
  }

  @Test func anActionWaitsForTheFilterThatWasTypedBeforeIt() throws {
    try screen.type("/ p r o enter T")
    try board.wait(.seconds(1))
    #expect(board.cluster.runs(of: "touch") == ["prom"])
  }

  @Test func aScriptNamesItsRowAndMovesNoCursor() throws {
    try pods.send("touch", row: "prom")
    try board.wait(.zero)
    #expect(board.cluster.runs(of: "touch") == ["prom"] && screen.viewer.pod == "api")
    #expect(throws: FacetError.self) { try pods.send("touch", row: "nobody") }
    #expect(throws: FacetError.self) { try pods.send("refresh", row: "prom") }
  }

  @Test(arguments: [["api", "load", "prom"], ["api", "prom"]])
  func aReloadMovesNoCursorUnseen(pods: [String]) throws {
    try board.press("down", on: screen)
    board.cluster.pods = pods
    screen.viewer.workspace.reload(
      .loaded(try Board.factory(Board.config.replacing("every: 5s", with: "every: 9s"))))
    try board.wait(.seconds(1))
    try board.press("T", on: screen)
    #expect(board.cluster.runs(of: "touch") == pods.filter { $0 == "load" })
  }

  @Test func anActionDoesNotHitRowsThatCameAfterItsKey() throws {
    board.cluster.state.withLock { $0.latency = .seconds(2) }
    try screen.viewer.feature("space").send("select", arguments: ["value": "prod"])
    try screen.type("T")
    try board.wait(.seconds(3))
    #expect(board.cluster.runs(of: "touch").isEmpty && screen.text.contains("other rows came"))
    try board.press("T", on: screen)
    #expect(board.cluster.runs(of: "touch") == ["api"] && !screen.text.contains("other rows came"))
  }

  @Test func withNoKeyAChangeInACellThatTheActionDoesNotUseIsNoObstacle() throws {
    let board = try Board(Board.config.replacing(", key: NAME", with: ", format: csv"))
    board.cluster.header = "NAME,AGE"
    board.cluster.pods = ["api,1", "load,1"]
    let screen = try board.join()
    for pods in [["api,2", "load,2"], ["load,3", "api,3"]] {
      board.cluster.pods = pods
      try board.wait(.seconds(5))
      try board.press("T", on: screen)
    }
    #expect(board.cluster.runs(of: "touch") == ["api"])
  }
}
