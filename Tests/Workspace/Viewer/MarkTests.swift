import FacetScreen
import FacetWorkspace
import Testing

struct MarkTests {
  private static let config = """
    features:
      pods:
        plugin: command
        settings: {run: [pods], show: table, key: NAME, every: 5s}
        actions:
          touch: {key: T, run: [touch, "pod/${self.marked[].NAME}", --now]}
          slow: {key: R, run: [restart, "${self.marked[].NAME}"]}
          delete: {key: D, run: [delete, "${self.marked[].NAME}"], confirm: Delete them?}
          only: {key: O, run: [only, "${self.marked[].NAME}"], when: self.row.NAME != "prom"}
          poke: {key: P, http: {url: "http://x.test/${self.marked[].NAME}", body: {pod: "${self.marked[].NAME}"}}}
          batch:
            key: B
            ask: {count: {type: int, default: 2}}
            http: {url: http://x.test/all, method: put, body: {pods: "${self.marked[].NAME}", count: "${ask.count}"}}
    """
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    board = try Board(Self.config)
    screen = try board.join()
  }

  @Test func anActionGetsAWordForEachMarkedRowOrElseTheCursors() throws {
    try board.press("down T down space up up space", on: screen)
    #expect(
      screen.text.contains("▌✓api") && screen.text.contains(" ✓prom") && screen.text.contains("2 marked"))
    #expect(screen.text.contains("T touch 2 marked"))
    try board.press("T", on: screen)
    #expect(board.cluster.runs(of: "touch") == ["pod/load --now", "pod/api pod/prom --now"])
    #expect(
      !screen.text.contains("marked") && screen.viewer.noticeTexts == ["touch: done for 2 rows · about --now"]
    )
  }

  @Test func aQuestionCountsAndNamesTheRowsEvenThoseThatTheFilterHides() throws {
    try board.press("space down space / l o enter", on: screen)
    #expect(screen.text.contains("2 marked, of which the filter hides 1"))
    try board.press("D", on: screen)
    #expect(screen.text.contains("2 marked rows: api, load"))
  }

  @Test func marksFollowTheirRowsAndAreEachPersonsOwn() throws {
    let other = try board.join()
    try board.press("down space", on: screen)
    board.cluster.pods = ["new", "prom", "api", "load"]
    try board.wait(.seconds(5))
    try board.press("T", on: other)
    try board.press("home T", on: screen)
    #expect(board.cluster.runs(of: "touch") == ["pod/api --now", "pod/load --now"])
  }

  @Test func whenTheMarkedRowsGoTheCursorsIsNotHitUnseen() throws {
    try board.press("space down", on: screen)
    board.cluster.pods = ["load", "prom"]
    try board.wait(.seconds(5))
    try board.press("T", on: screen)
    #expect(board.cluster.runs(of: "touch") == [] && screen.text.contains("the marked row “api” has gone"))
  }

  @Test func spaceDoesNotMarkTheRowThatTookAnothersPlace() throws {
    board.cluster.pods = ["load", "prom"]
    try board.runUnseen(for: .seconds(5))
    try screen.type("space T")
    try board.wait(.zero)
    #expect(board.cluster.runs(of: "touch") == [] && screen.text.contains("nothing was marked"))
  }

  @Test func marksMadeDuringAJobOutlastItAndEscapeClearsThem() throws {
    try board.press("space R down space", on: screen)
    try board.wait(.seconds(30))
    #expect(screen.text.contains("▌✓load") && !screen.text.contains("✓api"))
    try board.press("esc", on: screen)
    #expect(!screen.text.contains("marked"))
  }

  @Test func anActionOnARowIsNotOfferedWhileThereIsNone() throws {
    #expect(screen.text.contains("T touch"))
    try board.press("/ z z enter", on: screen)
    #expect(!screen.text.contains("T touch"))
  }

  @Test func whenMustHoldForEveryMarkedRow() throws {
    #expect(screen.text.contains("O only"))
    try board.press("end", on: screen)
    #expect(!screen.text.contains("O only"))
    try board.press("O space home space O", on: screen)
    #expect(board.cluster.runs(of: "only") == [] && screen.text.contains("for every marked row"))
    try board.press("end space O", on: screen)
    #expect(board.cluster.runs(of: "only") == ["api"])
  }

  @Test func aListInAnAddressMakesARequestForEachRowAndCountsTheFailures() throws {
    try screen.viewer.feature("pods").send("markAll")
    try board.press("P", on: screen)
    let requests = board.cluster.state.current.requests
    #expect(requests.map(\.url) == ["api", "load", "prom"].map { "http://x.test/\($0)" })
    #expect(requests[0].method == "POST" && requests[0].body == Array(#"{"pod":"api"}"#.utf8))
    #expect(screen.text.contains("1 of 3 failed, first POST http://x.test/load: status 409: busy"))
    #expect(try screen.viewer.feature("pods").state["marked"] == [["NAME": "load"]])
  }

  @Test func anEmptyValueNeverMakesARequestToTheCollection() throws {
    let action =
      #"drop: {key: X, ask: {id: {type: string, default: ""}}, http: {url: "http://x.test/w/${ask.id}?a=b", method: DELETE}}"#
    let board = try Board(Self.config + "\n      \(action)")
    let screen = try board.join()
    try board.press("X enter", on: screen)
    #expect(board.cluster.state.current.requests == [] && screen.text.contains("ask.id is empty"))
  }

  @Test func aListInSQLIsBoundValueByValue() throws {
    let action =
      #"drop: {sql: {database: /a.db, query: "delete from t where name in (${self.marked[].NAME}) or 1 = 2"}}"#
    let board = try Board(Self.config + "\n      \(action)")
    let screen = try board.join()
    try board.press("space end space", on: screen)
    try screen.viewer.feature("pods").send("drop")
    try board.wait(.zero)
    let expected: Value = [
      "text": "delete from t where name in ($1, $2) or 1 = 2", "parameters": ["api", "prom"],
    ]
    #expect(try board.cluster.state.current.statements == [expected.decoded()])
  }

  @Test func aListInABodyIsAnArrayAndAnAnswerKeepsItsType() throws {
    try board.press("space down space B enter", on: screen)
    let request = try #require(board.cluster.state.current.requests.first)
    #expect(request.method == "PUT" && request.stopAt == [301, 302, 303])
    #expect(request.body == Array(#"{"pods":["api","load"],"count":2}"#.utf8))
  }

  @Test(arguments: [
    (#"run: 'rm dir/${self.marked[].NAME}'"#, "must stand alone"),
    (#"run: 'rm "dir/${self.marked[].NAME}"'"#, "must stand alone"),
    (#"run: 'cat > ${self.marked[].NAME}'"#, "must stand alone"),
    (#"open: 'http://x.test/${self.marked[].NAME}'"#, "room for only one"),
    (#"sql: {database: a.db, query: 'drop table "${self.marked[].NAME}"'}"#, "belongs in a list"),
    (#"http: {url: 'http://x.test', body: '{"a": "${self.row.NAME}"}'}"#, "write the body as a mapping"),
    (#"run: x, when: '${self.row.NAME} == 1'"#, "bare paths"),
    (#"run: x, when: pod.row.NAME == 1"#, "unknown feature"),
  ])
  func aListOrAValueThatCouldBeMisreadIsAMistake(action: String, message: String) {
    #expect(Board.mistake(in: Self.config + "\n      bad: {\(action)}").contains(message))
  }
}
