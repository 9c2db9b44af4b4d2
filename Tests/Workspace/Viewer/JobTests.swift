import FacetScreen
import Testing

struct JobTests {
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    board = try Board()
    screen = try board.join()
  }

  @Test func everybodySeesAJobWhileItRunsAndThenItsLastLineAsText() throws {
    let other = try board.join()
    try board.press("R", on: screen)
    for seen in [screen, other] {
      #expect(seen.viewer.notices.map(\.kind) == [.job] && seen.text.contains("restart (api)"))
    }
    try board.wait(.seconds(30))
    for seen in [screen, other] { #expect(seen.viewer.noticeTexts == ["restarted api"]) }
  }

  @Test func theSameJobIsNotStartedTwiceByAnybody() throws {
    let other = try board.join()
    try board.press("R", on: screen)
    try board.press("R down R", on: other)
    #expect(board.cluster.runs(of: "restart") == ["api", "load"])
    #expect(other.viewer.noticeTexts.contains { $0.contains("still running, so it was not started again") })
    try board.wait(.seconds(30))
    try board.press("R", on: screen)
    #expect(board.cluster.runs(of: "restart") == ["api", "load", "api"])
  }

  @Test func aConfigsActionHidesThePluginsOfItsName() throws {
    let board = try Board("features: {counter: {actions: {increment: {key: i, run: [touch]}}}}")
    let screen = try board.join()
    try board.press("i +", on: screen)
    #expect(
      try board.cluster.runs(of: "touch").count == 1 && screen.viewer.feature("counter").state["count"] == 0)
    #expect(try screen.viewer.feature("counter").actions.count { $0.name == "increment" } == 1)
  }

  @Test func aConcurrentJobRunsBesideItselfUpToALimit() throws {
    try board.press(String(repeating: "B ", count: 20), on: screen)
    #expect(board.cluster.runs(of: "restart").count == 16)
  }

  @Test func aDialogShowsTheOutputAsItComesAndCancels() throws {
    try board.press("F", on: screen)
    #expect(screen.text.contains("stopping api") && screen.text.contains("Running."))
    let line = screen.viewer.overlay?.root.first { $0.id == "output" }?.children.first
    #expect(line?.value.json.contains("yellow") == true)
    try board.press("x", on: screen)
    #expect(board.cluster.state.current.cancelled == [["restart", "api"]])
    #expect(screen.text.contains("Cancelled.") && screen.text.contains("stopping api"))
  }

  @Test func aTimeoutEndsTheProgram() throws {
    try board.press("F esc", on: screen)
    try board.wait(.milliseconds(9_999))
    #expect(board.cluster.state.current.cancelled.isEmpty)
    try board.wait(.milliseconds(1))
    #expect(board.cluster.state.current.cancelled == [["restart", "api"]])
    #expect(screen.viewer.noticeTexts == ["Command: follow: it was ended after 10s"])
  }

  @Test func allThatAFailedJobPrintedCanBeOpened() throws {
    try board.press("M", on: screen)
    #expect(screen.viewer.noticeTexts == ["Command: migrate: it exited with status 3: ERROR: no table"])
    try board.press("alt+j", on: screen)
    #expect(screen.text.contains("ERROR: no table") && screen.text.contains("HINT: make one"))
  }

  @Test func pastTheLimitAJobKeepsTheEndOfItsOutputAndGoesOn() throws {
    try board.press("O", on: screen)
    #expect(screen.text.contains("Done.") && screen.text.contains("the end"))
    #expect(screen.text.contains("lines are gone, as a job keeps 4 MiB"))
  }

  @Test func aJobOutlivesItsViewer() throws {
    var other: ViewerScreen? = try board.join()
    try other.map { try board.press("down R", on: $0) }
    other = nil
    try board.wait(.seconds(30))
    #expect(screen.viewer.noticeTexts == ["restarted load"])
  }

  @Test func afterwardsItsFeatureAndThoseThatFollowItAreRefreshed() throws {
    let counts = { ["pods", "describe"].map { board.cluster.runs(of: $0).count } }
    let before = counts()
    try board.press("T", on: screen)
    #expect(counts() == before.map { $0 + 1 })
  }

  @Test(arguments: ["q", "ctrl+q", "ctrl+c"])
  func quittingAsksFirstAndEnterStays(key: String) throws {
    try board.press("R \(key)", on: screen)
    #expect(screen.exit == nil && screen.text.contains("is still running"))
    try board.press("enter", on: screen)
    #expect(screen.exit == nil && screen.viewer.overlay == nil)
    try board.press("\(key) y", on: screen)
    #expect(screen.exit != nil)
  }

  @Test func aSecretInputIsInNoNoticeOrOutput() throws {
    let board = try Board(
      "features: {counter: {actions: {login: {key: L, output: dialog, ask: {password: string}, run: 'echo ${ask.password}'}}}}"
    )
    board.host.options.interceptors = [
      { _, _ in Answer(Program.Output(stdout: Array("using hunter22\n".utf8))) }
    ]
    let (first, second) = (try board.join(), try board.join())
    try board.press("L h u n t e r 2 2 enter", on: first)
    #expect([first, second].allSatisfy { $0.text.contains("using ***") && !$0.text.contains("hunter22") })
  }
}
