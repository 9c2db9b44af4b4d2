import FacetScreen
import FacetWorkspace
import Testing

struct NavigationTests {
  private static let config = """
    features:
      space: {plugin: choice, title: Space, settings: {options: [staging, prod]}}
      query: {plugin: choice}
      pods:
        plugin: command
        settings: {run: [pods, "${space.value}"], show: table, key: NAME, every: 5s}
        actions:
          open: {key: enter, go: Pod}
      detail:
        plugin: command
        settings: {run: [describe, "${pods.row.NAME}"], every: 1s}
        actions:
          events: {key: e, go: Events}
          restart: {key: R, run: [touch, "${pods.row.NAME}"]}
      logs: {plugin: command, settings: {run: [logs, "${pods.row.NAME}"]}}
      events: {plugin: command, settings: {run: [events]}}
      counter: {}
    pages:
      - {title: Pods, bar: space, layout: pods}
      - {title: Pod, hidden: true, layout: {row: [detail, logs]}}
      - {title: Events, hidden: true, layout: events}
      - {title: Count & more, layout: {row: [counter, query]}}
    """
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    board = try Board(Self.config)
    screen = try board.join()
  }

  @Test func goShowsAHiddenPageAndEscapeComesBackToTheSameCursor() throws {
    #expect(screen.rows[0] == " 1 Pods   2 Count & more")
    try board.press("down enter e", on: screen)
    #expect(screen.rows[0] == " Pods: load › Pod ›  Events")
    try board.press("esc", on: screen)
    #expect(screen.text.contains("about load") && screen.text.contains("esc back"))
    try board.press("esc", on: screen)
    #expect(screen.viewer.trail.isEmpty && screen.viewer.page == 0 && screen.viewer.pod == "load")
  }

  @Test func aHiddenPagesFeatureRunsOnlyWhileThatShows() throws {
    try board.press("down down up", on: screen)
    try board.wait(.seconds(10))
    #expect(board.cluster.runs(of: "describe") == [] && board.cluster.runs(of: "events") == [])
    try board.press("enter esc", on: screen)
    try board.wait(.seconds(10))
    #expect(board.cluster.runs(of: "describe") == ["load"])
  }

  @Test func keysTypedAheadOfGoActOnTheRowThatTheyChose() throws {
    try screen.type("/ p r o m enter enter R")
    try board.wait(.milliseconds(500))
    #expect(board.cluster.runs(of: "describe").allSatisfy { $0 == "prom" })
    #expect(board.cluster.runs(of: "touch") == ["prom"])
  }

  @Test func aPageAboutARowThatGoesIsClosed() throws {
    try board.press("down enter", on: screen)
    board.cluster.pods = ["api", "prom"]
    try board.runUnseen(for: .seconds(6))
    try screen.type("R")
    try board.wait(.seconds(1))
    #expect(screen.viewer.page == 0 && screen.text.contains("Pod was closed: “load” has gone"))
    #expect(!board.cluster.runs(of: "describe").contains("prom") && board.cluster.runs(of: "touch") == [])
  }

  @Test func aJobRefreshesTheTableWhoseRowItUsed() throws {
    try board.press("enter R", on: screen)
    #expect(board.cluster.runs(of: "pods").count == 2)
  }

  @Test func goNeedsARow() throws {
    try board.press("/ z z enter enter", on: screen)
    #expect(screen.viewer.page == 0 && screen.text.contains("waiting for pods.row.NAME"))
  }

  @Test func tabsAndThePaletteLeaveHiddenPagesOut() throws {
    try board.press("ctrl+n", on: screen)
    #expect(screen.viewer.page == 3)
    try board.press("ctrl+p", on: screen)
    try board.enter("restart", on: screen)
    #expect(screen.text.contains("Nothing matches"))
    try board.press("esc alt+1 enter alt+2", on: screen)
    #expect(screen.viewer.page == 3 && screen.viewer.trail.isEmpty)
  }

  @Test func zoomGivesOnePaneThePageUntilEscape() throws {
    try board.press("enter z", on: screen)
    #expect(screen.viewer.visibleFeatures.map(\.id) == ["detail"] && screen.rows[1].count == 120)
    try board.press("ctrl+o", on: screen)
    #expect(screen.viewer.visibleFeatures.map(\.id) == ["logs"])
    try board.press("esc", on: screen)
    #expect(screen.viewer.visibleFeatures.count == 2 && screen.viewer.page == 1)
  }

  @Test func aChoiceInTheToolbarTakesOneRowAndListsItsOptions() throws {
    #expect(screen.rows[1] == " Space ● staging  ○ prod")
    try board.press("ctrl+o enter p r o d enter", on: screen)
    try board.wait(.milliseconds(200))
    #expect(board.cluster.runs(of: "pods").last == "prod" && screen.viewer.focusedFeature?.id == "pods")
  }

  @Test func aLinkShowsAColleagueTheSameThingHoweverSlowTheRows() throws {
    try screen.viewer.feature("space").send("select", arguments: ["value": "prod"])
    try board.wait(.milliseconds(200))
    try board.press("down down enter", on: screen)
    #expect(screen.viewer.address == "/Pods/Pod?pods=prom&space=prod")
    board.cluster.state.withLock { ($0.latency, $0.commands) = (.seconds(3), []) }
    let other = try board.join(as: Person(name: "b", access: .browse))
    other.viewer.open(address: screen.viewer.address)
    try board.wait(.seconds(8))
    #expect(other.viewer.trail.map(\.row) == ["prom", nil] && other.text.contains("about prom"))
    #expect(
      Set(board.cluster.runs(of: "describe")) == ["prom"] && other.viewer.address == screen.viewer.address)
  }

  @Test(arguments: [
    ("/Pods/Pod?pods=gone", "no row has the key “gone”"),
    ("/Pods/Pod?space=mars", "“mars” is not one of the options"),
    ("/Admin", "not among your pages"), ("//host/Pods", "is no link to a page"),
  ])
  func aLinkThatLeadsNowhereStopsAndSaysWhy(address: String, reason: String) throws {
    screen.viewer.open(address: address)
    try board.wait(.seconds(1))
    #expect(screen.viewer.page == 0 && screen.viewer.noticeTexts.first?.contains(reason) == true)
  }

  @Test func aLinkNeitherHoldsNorCommitsTypedText() throws {
    try screen.viewer.feature("query").send("select", arguments: ["value": "mine"])
    screen.viewer.open(address: "/Count%20%26%20more?query=theirs")
    try board.wait(.seconds(1))
    #expect(try screen.viewer.feature("query").state["value"] == "mine")
    let other = try board.join()
    other.viewer.open(address: screen.viewer.address)
    #expect(
      !screen.viewer.address.contains("mine")
        && other.viewer.noticeTexts.first?.contains("other text had been typed") == true)
    screen.viewer.dismissNotices()
    screen.viewer.open(address: screen.viewer.address)
    #expect(screen.viewer.notices.isEmpty)
  }

  @Test func aReloadKeepsTheTrailOrLeavesAPageThatHasGone() throws {
    try board.press("enter e", on: screen)
    try board.host.workspace?.apply(Board.factory(Self.config.replacing("every: 1s", with: "every: 2s")))
    try board.wait(.seconds(1))
    #expect(screen.viewer.trail.map(\.title) == ["Pods", "Pod", "Events"])
    let fewer = Self.config.split(separator: "\n").filter { !$0.contains("Events") }.joined(separator: "\n")
    try board.host.workspace?.apply(Board.factory(fewer))
    try board.wait(.seconds(1))
    #expect(screen.viewer.trail.map(\.title) == ["Pods", "Pod"] && screen.text.contains("about api"))
  }

  @Test func goToAnUnknownPageIsAMistake() {
    #expect(
      Board.mistake(in: Self.config.replacing("go: Pod}", with: "go: Pog}")).contains("unknown page 'Pog'"))
  }

  @Test func aGridShowsEveryPaneInTurnAndNoneOverlaps() throws {
    let ids = (1...17).map { "c\($0)" }
    let board = try Board(
      "features: {\(ids.map { "\($0): {plugin: counter, title: <\($0)>}" }.joined(separator: ", "))}\n"
        + "pages: [{title: All, layout: {grid: [\(ids.joined(separator: ", "))]}}]")
    let screen = try board.join()
    #expect(screen.text.contains("5 more panes do not fit") && screen.rows[0].contains("<c3>"))
    var random = SeededGenerator(seed: 1)
    for id in ids {
      screen.resize(
        to: Size(width: .random(in: 20...200, using: &random), height: .random(in: 8...60, using: &random)))
      #expect(screen.text.contains("<\(id)>"))
      #expect(screen.text.count { $0 == "╭" } == screen.text.count { $0 == "╯" })
      try board.press("ctrl+o", on: screen)
    }
  }
}
