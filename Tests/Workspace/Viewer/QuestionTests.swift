import FacetScreen
import Testing

struct QuestionTests {
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    board = try Board()
    screen = try board.join()
  }

  @Test(arguments: ["y", "enter", "space"])
  func aKeyTypedBeforeItShowedDoesNotAgree(key: String) throws {
    try screen.type("D \(key)")
    try board.wait(.seconds(1))
    #expect(board.cluster.runs(of: "delete").isEmpty && screen.text.contains("Delete api?"))
    try board.press(key, on: screen)
    #expect(board.cluster.runs(of: "delete") == ["api"])
  }

  @Test func aKeyThatIsHeldDoesNotAgree() throws {
    try board.press("D", on: screen)
    #expect(try !screen.viewer.press("enter", isRepeat: true))
    #expect(screen.viewer.overlay?.kind == .question)
  }

  @Test func itActsOnTheRowThatItNamedThoughTheRowsChange() throws {
    try board.press("down D", on: screen)
    board.cluster.pods = ["cache", "api", "prom"]
    try board.wait(.seconds(5))
    try board.press("y", on: screen)
    #expect(board.cluster.runs(of: "delete") == ["load"])
  }

  @Test func aFormKeepsItsRowAndSaysWhatIsWrong() throws {
    try board.press("down S x enter", on: screen)
    #expect(screen.viewer.overlay?.kind == .form && screen.text.contains("whole number"))
    board.cluster.pods = ["prom"]
    try board.wait(.seconds(5))
    try board.press("backspace 3 enter", on: screen)
    #expect(board.cluster.runs(of: "scale") == ["3 load"])
  }

  @Test func itsYesDoesNothingOnceItsActionHasChanged() throws {
    try board.press("D", on: screen)
    let next = try Board.factory(Board.config.replacing("[delete,", with: "[destroy,"))
    screen.viewer.workspace.reload(.loaded(next))
    try board.wait(.zero)
    try board.press("y", on: screen)
    #expect(board.cluster.runs(of: "delete").isEmpty && board.cluster.runs(of: "destroy").isEmpty)
  }

  @Test func aFormOutlastsAReloadSoThatWhatIsTypedRunsNothing() throws {
    try board.press("S 1", on: screen)
    screen.viewer.workspace.reload(.loaded(try Board.factory("# A comment.\n" + Board.config)))
    try board.wait(.zero)
    try board.press("T backspace 2 enter", on: screen)
    #expect(board.cluster.runs(of: "touch").isEmpty && board.cluster.runs(of: "scale") == ["12 api"])
  }

  @Test func theQuestionOfQuittingOutlastsTheJob() throws {
    try board.press("R q", on: screen)
    try board.wait(.seconds(31))
    #expect(screen.text.contains("No job is running now. Quit?"))
    try board.press("y", on: screen)
    #expect(screen.viewer.exitStatus == 0)
  }

  @Test func anArrowMovesToNo() throws {
    try board.press("D right enter", on: screen)
    #expect(screen.viewer.overlay == nil && board.cluster.runs(of: "delete").isEmpty)
  }
}
