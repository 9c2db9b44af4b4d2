import FacetScreen
import FacetWorkspace
import Testing

struct FormTests {
  private static let config = """
    features:
      pods:
        plugin: command
        settings: {run: [pods], show: table, key: NAME, every: 5s}
        actions:
          edit:
            key: e
            help: Changes ${self.row.NAME}.
            ask:
              name: {type: string, default: "${self.row.NAME}", pattern: "[a-z]+", required: true}
              force: {type: bool}
              size: {type: enum, values: [small, large], default: small}
            run: [edit, "${ask.name}", "${ask.force}", "${ask.size}"]
          move:
            key: m
            ask: {zone: {type: enum, values: {run: [zones, "${self.row.NAME}"]}}}
            run: [move, "${ask.zone}"]
          note:
            key: n
            ask: {text: {type: string, lines: 3, default: old}}
            run: [note, "${ask.text}"]
          fail: {key: f, ask: {why: {type: string}}, run: [migrate, "${ask.why}", "${self.row.NAME}"]}
          late: {key: l, ask: {why: {type: string}}, run: [restart, "${ask.why}"], timeout: 1s}
    """
  private let board: Board
  private let screen: ViewerScreen

  init() throws {
    board = try Board(Self.config)
    screen = try board.join()
  }

  @Test func aFormIsFilledFromItsRowAndLeavesThatInView() throws {
    try board.press("down e", on: screen)
    #expect(
      screen.text.contains("Changes load.")
        && screen.rows.contains { $0.contains("▌ load") && !$0.contains("│") })
    try board.press("end x enter space enter right enter", on: screen)
    #expect(board.cluster.runs(of: "edit") == ["loadx true large"])
  }

  @Test(arguments: [("7", "'name' must match [a-z]+"), ("backspace", "'name' cannot be empty")])
  func aMistakeStandsUnderItsFieldWhichGetsTheFocus(keys: String, problem: String) throws {
    try board.press("e \(keys) enter enter enter", on: screen)
    let line = try #require(screen.rows.firstIndex { $0.contains(problem) })
    #expect(screen.rows[line - 1].contains("name") && screen.rows[line + 1].contains("force"))
    try board.press("ctrl+u a ctrl+s", on: screen)
    #expect(board.cluster.runs(of: "edit") == ["a false small"])
  }

  @Test func typingReplacesWhatAFieldWasFilledWith() throws {
    try board.press("e x y ctrl+s", on: screen)
    #expect(board.cluster.runs(of: "edit") == ["xy false small"])
  }

  @Test(arguments: [
    ("caf\u{FFFD}", "type: string", "not UTF-8"), ("X'00FF'", "type: string", "not UTF-8"),
    ("bob", "type: enum, values: [Bob]", "one of its options"),
  ])
  func anUntouchedFormNeverWritesAnotherValueThanTheCells(cell: String, type: String, problem: String) throws
  {
    let action =
      "set: {key: x, ask: {v: {\(type), default: '${self.row.NAME}'}}, sql: {database: /a, query: 'select ${ask.v}'}}"
    let board = try Board(Self.config + "\n      \(action)")
    board.cluster.pods = [cell]
    let screen = try board.join()
    try board.press("x ctrl+s", on: screen)
    #expect(board.cluster.state.current.statements == [] && screen.text.contains(problem))
  }

  @Test func optionsComeFromACommandAndBindClientsToo() throws {
    try board.press("m ctrl+s", on: screen)
    #expect(screen.text.contains("'zone' cannot be empty"))
    try board.press("right right enter", on: screen)
    #expect(board.cluster.runs(of: "move") == ["south-api"])
    let task = try screen.viewer.feature("pods").send("move", arguments: ["zone": "north-api"], row: "load")
    try board.wait(.zero)
    #expect(task.failure?.message == "'zone' must be one of its options")
  }

  @Test func aClientThatKnowsNoDropDownPicksFromItsFallback() throws {
    board.cluster.pods.append("a-name-that-is-too-long-for-one-row")
    try board.wait(.seconds(5))
    try board.press("end m", on: screen)
    let form = try #require(screen.viewer.overlay)
    let picker = try #require(form.root.first { $0.kind == .dropDownPicker }?.children.first)
    try form.dispatch(Node.Event(.select, target: picker.id, value: 1))
    try board.press("ctrl+s", on: screen)
    #expect(board.cluster.runs(of: "move") == ["south-a-name-that-is-too-long-for-one-row"])
  }

  @Test func aFieldTakesSeveralLinesAndAClearedOneIsEmptyRatherThanItsDefault() throws {
    try board.press("n end enter x ctrl+s", on: screen)
    try board.press("n end backspace backspace backspace ctrl+s", on: screen)
    #expect(board.cluster.runs(of: "note") == ["old\nx", ""])
  }

  @Test func aClientThatLeavesAnInputOutGetsItsRowsDefault() throws {
    try screen.viewer.feature("pods").send("edit", arguments: ["force": true], row: "prom")
    try board.wait(.zero)
    #expect(board.cluster.runs(of: "edit") == ["prom true small"])
  }

  @Test func aFailedActionGivesItsFormBackForTheSameRow() throws {
    try board.press("down f a b enter", on: screen)
    #expect(screen.viewer.overlay?.kind == .form && screen.text.contains("status 3: ERROR: no table"))
    #expect(screen.viewer.notices.isEmpty)
    board.cluster.pods = ["api", "prom"]
    try board.wait(.seconds(5))
    try board.press("c enter", on: screen)
    #expect(board.cluster.runs(of: "migrate") == ["ab load", "abc load"])
  }

  @Test func itDoesNotInterruptAPersonWhoHasMovedOnButKeepsWhatTheyTyped() throws {
    try board.press("l a b enter down", on: screen)
    try board.wait(.seconds(2))
    #expect(screen.viewer.overlay == nil)
    try board.press("l c enter", on: screen)
    #expect(board.cluster.runs(of: "restart") == ["ab", "abc"])
  }
}
