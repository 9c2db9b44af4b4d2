import FacetScreen
import Testing

struct ScopeTests {
  private let board: Board

  init() throws { board = try Board() }

  @Test func eachPersonActsOnTheRowUnderTheirOwnCursor() throws {
    let (first, second) = (try board.join(), try board.join())
    try board.press("down", on: first)
    try board.press("down down", on: second)
    try board.wait(.seconds(1))
    #expect(first.text.contains("about load") && second.text.contains("about prom"))
    try board.press("D", on: first)
    #expect(first.text.contains("Delete load?") && second.viewer.overlay == nil)
    try board.press("y", on: first)
    #expect(board.cluster.runs(of: "delete") == ["load"])
  }

  @Test func closingOneFilterLeavesAnotherPersonTyping() throws {
    let (first, second) = (try board.join(), try board.join())
    try board.press("/ p", on: first)
    try board.press("/ l", on: second)
    try board.press("esc", on: first)
    try board.press("R", on: second)
    #expect(board.cluster.runs(of: "restart").isEmpty)
    #expect(first.place(of: "load") != nil && second.text.contains("lR"))
  }

  @Test func aChoiceChangesOnlyItsPersonsPanes() throws {
    let (first, second) = (try board.join(), try board.join())
    try second.viewer.feature("space").send("select", arguments: ["value": "prod"])
    try board.wait(.seconds(1))
    #expect(try first.viewer.feature("space").state["value"] == "staging")
    let before = board.cluster.runs(of: "pods").count
    try board.wait(.seconds(5))
    #expect(board.cluster.runs(of: "pods").dropFirst(before).sorted() == ["prod", "staging"])
  }

  @Test func aHundredPeopleOnOneTableMakeOnePoll() throws {
    let viewers = try (0..<100).map { _ in try board.host.makeViewer() }
    for viewer in viewers { _ = try viewer.feature("pods").root }
    try board.wait(.seconds(11))
    #expect(board.cluster.runs(of: "pods").count == 3)
    #expect(viewers.allSatisfy { $0.pod == "api" })
  }

  @Test func aSharedFeatureIsOneForEverybody() throws {
    let (first, second) = (try board.join(), try board.join())
    try second.viewer.feature("counter").send("increment")
    #expect(try first.viewer.feature("counter").state["count"] == 1)
  }

  @Test func theConfigOverridesAPluginsScope() throws {
    let board = try Board(
      """
      features:
        pods: {plugin: command, scope: shared, settings: {run: [pods], show: table, key: NAME}}
        counter: {scope: viewer}
      """)
    let (first, second) = (try board.join(), try board.join())
    try board.press("down", on: second)
    try second.viewer.feature("counter").send("increment")
    #expect(first.viewer.pod == "load")
    #expect(try first.viewer.feature("counter").state["count"] == 0)
  }

  @Test func aFeatureRunsOnlyWhileSomebodyWhoNeedsItIsThere() throws {
    let first = try board.join()
    var second: Viewer? = try board.host.makeViewer()
    try second?.feature("space").send("select", arguments: ["value": "prod"])
    try board.wait(.seconds(6))
    #expect(!board.cluster.runs(of: "pods").contains("prod"))
    _ = try second?.feature("pods").root
    try board.wait(.seconds(1))
    second = nil
    try board.wait(.seconds(60))
    #expect(board.cluster.runs(of: "pods").count { $0 == "prod" } == 1 && first.viewer.pod == "api")
  }

  @Test func aViewerThatChangedNothingDoesNotUndoASavedChoice() throws {
    let store = MemoryStateStore()
    let board = try Board(store: store)
    let (idle, chooser) = (try board.join(), try board.join())
    try chooser.viewer.feature("space").send("select", arguments: ["value": "prod"])
    try board.wait(.seconds(1))
    try idle.viewer.shutDown()
    #expect(try Board(store: store).join().viewer.feature("space").state["value"] == "prod")
  }

  @Test func aPaneThatAReferenceHasRestartedStillCopies() throws {
    let screen = try board.join()
    var copied: [String] = []
    screen.viewer.answer(HostApp.Copy.self) { request, _ in
      copied.append(request.text)
      return Done()
    }
    try board.press("down", on: screen)
    try board.wait(.seconds(1))
    try board.press("tab C", on: screen)
    #expect(copied == ["load"])
  }

  @Test func aViewerThatComesBackHasItsOwnChoiceAndCursor() throws {
    let other = try board.join()
    var gone: ViewerScreen? = try board.join()
    gone?.viewer.resume(as: "tab")
    try gone.map { try board.press("down down", on: $0) }
    try other.viewer.feature("space").send("select", arguments: ["value": "prod"])
    gone = nil
    let back = try board.host.makeViewer()
    back.resume(as: "tab")
    _ = try back.feature("pods").root
    try board.wait(.seconds(1))
    #expect(try back.feature("space").state["value"] == "staging" && back.pod == "prom")
  }

  @Test func aReloadGivesNobodyAnothersChoice() throws {
    let (first, second) = (try board.join(), try board.join())
    try second.viewer.feature("space").send("select", arguments: ["value": "prod"])
    first.viewer.workspace.reload(
      .loaded(try Board.factory(Board.config.replacing("prod]", with: "prod, dev]"))))
    try board.wait(.seconds(1))
    #expect(
      try [first, second].map { try $0.viewer.feature("space").state["value"] } == ["staging", "prod"])
  }

  @Test func aFailingSourceMakesItsFollowersStaleAndMarksItsPageForALatecomer() throws {
    let board = try Board(Board.config.replacing("every: 5s", with: "every: 5s, alert: {}"))
    let first = try board.join()
    board.cluster.state.withLock { $0.isDown = true }
    try board.wait(.seconds(5))
    #expect(first.text.contains("stale · it follows") && first.rows[0].contains("Pods !!"))
    let late = try board.host.makeViewer()
    #expect(late.pages.map(late.isAlerting) == [true, false])
    board.cluster.state.withLock { $0.isDown = false }
    try board.wait(.seconds(5))
    #expect(!first.text.contains("stale") && !first.rows[0].contains("!!"))
  }
}
