import FacetScreen
import Testing

@Suite struct ListTests {
  let list = node(.list, ["count": 100_000, "selection": 0, "events": ["select"]], id: "l")

  @Test func aListAsksForExactlyTheRowsThatItShows() {
    let screen = TestScreen(list, 12, 3)
    #expect(screen.rows == ["▌ row 0    ┃", "  row 1", "  row 2"])
    screen.grid.resize(to: Size(width: 12, height: 60))
    #expect(screen.rows.last == "  row 59")
    #expect(
      screen.takeEvents(withWindows: true) == [
        #"l window {"start":0,"count":3}"#, #"l window {"start":0,"count":60}"#,
      ])
  }

  @Test func keysMoveTheSelectionAndTheViewFollows() throws {
    let screen = TestScreen(list, 13, 3)
    try screen.press("up down pagedown")
    #expect(screen.rows == ["  row 2     ┃", "  row 3", "▌ row 4"])
    try screen.press("end down up")
    #expect(screen.rows == ["  row 99997", "▌ row 99998", "  row 99999 ┃"])
    #expect(screen.takeEvents() == ["l select 1", "l select 4", "l select 99999", "l select 99998"])
    #expect(
      try !screen.press("enter") && !screen.press("space") && !screen.press("j") && !screen.press("left"))
  }

  @Test func aScrollingKeyCostsOneRenderingAndLeavesAHint() throws {
    let screen = TestScreen(list.with(["selection": 2]), 12, 3)
    screen.draw()
    let before = screen.source.renderCount
    try screen.press("down")
    screen.draw()
    #expect(screen.source.renderCount == before + 1)
    #expect(screen.grid.scrolls.map(\.rows) == [1] && screen.grid.scrolls.map(\.rect) == [screen.grid.bounds])
  }

  @Test func aRunOfKeysIsOneSelection() {
    let screen = TestScreen(list, 12, 3)
    #expect(screen.surface.handle(Key(.down), times: 1000) == 1000)
    #expect(screen.takeEvents() == ["l select 1000"])
    #expect(screen.rows[2] == "▌ row 1000")
  }

  @Test func itFollowsWhatTheFeatureMadeOfTheSelection() throws {
    let screen = TestScreen(list, 12, 2)
    screen.source.react = { _, tree in tree.props["selection"] = 0 }
    try screen.press("end")
    #expect(screen.rows == ["▌ row 0    ┃", "  row 1"])
    screen.source.react = { _, _ in }
    screen.source.tree.props["selection"] = 500
    #expect(screen.rows == ["  row 499  ┃", "▌ row 500"])
    screen.source.tree = list.with(["count": 2, "selection": 1])
    #expect(screen.rows == ["  row 0", "▌ row 1"])
  }

  @Test func withNoSelectionKeysScrollIt() throws {
    let screen = TestScreen(node(.list, ["count": 4], id: "l"), 7, 2)
    try screen.press("down down down")
    #expect(screen.rows == ["row 2", "row 3 ┃"] && screen.takeEvents() == [])
  }

  @Test func theFirstKeyPicksARowAtTheEdgeOfTheView() throws {
    for (key, event) in [("down", "l select 0"), ("up", "l select 2")] {
      let screen = TestScreen(list.with(["selection": .null]), 12, 3)
      try screen.press(key)
      #expect(screen.takeEvents() == [event])
    }
  }

  @Test func theWheelAndTheIndicatorLeaveTheSelectionAlone() throws {
    let screen = TestScreen(list.with(["count": 30]), 10, 3)
    screen.mouse(.scroll(columns: 0, rows: 3), 2)
    #expect(screen.rows[0] == "  row 3  ┃")
    screen.click(9, 1)
    screen.mouse(.drag(.left), 0, 9)
    #expect(screen.rows[2] == "  row 29 ┃" && screen.takeEvents() == [])
    try screen.press("up")
    #expect(screen.rows[0] == "▌ row 0  ┃")
  }

  @Test func aClickSelectsAndADoubleClickOrEnterSubmits() throws {
    let screen = TestScreen(list.with(["events": ["select", "submit"], "rowHeight": 2]), 12, 5)
    screen.click(3, 3)
    screen.click(3, 3, count: 2)
    screen.click(3, 4)
    try screen.press("enter")
    #expect(screen.takeEvents() == ["l select 1", "l submit 1", "l submit 1"])
    #expect(screen.rows == ["  row 0    ┃", "", "▌ row 1", "▌", ""])
  }

  @Test func controlsInTheSelectedRowTakeKeysAndThoseInAnyRowClicks() throws {
    let screen = TestScreen(list, 20, 3)
    screen.source.row = { row(node(.toggle, id: "t\($0)"), button("b\($0)")) }
    try screen.press("down space")
    #expect(
      screen.surface.moveFocus(.forward) && screen.surface.moveFocus(.forward)
        && !screen.surface.moveFocus(.forward))
    try screen.press("enter up")
    #expect(screen.surface.focusedID == "l")
    screen.click(7, 2)
    #expect(
      screen.takeEvents() == [
        "l select 1", "t1 change true", "b1 press", "l select 0", "l select 2", "b2 press",
      ])
  }

  @Test func theSelectionShowsInEveryAppearance() {
    let screen = TestScreen(list.with(["count": 2]), 8, 2)
    #expect(screen.marks(.bold) == "  ^^^^^" && screen.marks(.bold, row: 1) == "")
    screen.appearance = Appearance(isASCII: true, hasColor: false)
    #expect(screen.marks(.inverse) == "  ^^^^^" && screen.rows == ["> row 0", "  row 1"])
    screen.appearance = Appearance(theme: Theme([.selection: .indexed(9)]))
    screen.draw()
    #expect([0, 1].map { screen.grid[7, $0].style.background } == [.indexed(9), nil])
  }

  @Test func aSourceThatSendsAllItsRowsNeedNotAnswerWindows() throws {
    let screen = TestScreen(node(.list, text("a"), text("b"), text("c")), 3, 2)
    try screen.press("end")
    #expect(screen.rows == ["b", "c ┃"])
  }

  @Test func tinySizes() {
    #expect(rows(of: list, widths: [0, 1, 4, 7]) == ["", "r", "row…", "▌ row 0"])
    #expect(rows(of: list, 5, 0) == [])
  }

  @Test func aControlThatGoesWhenItsRowIsSelectedGetsNoClick() {
    let screen = TestScreen(list, 20, 3)
    screen.source.row = { button("b\($0)") }
    screen.source.react = { [unowned source = screen.source] event, _ in
      if event.kind == .select { source.row = { text("\($0)") } }
    }
    screen.click(4, 1)
    #expect(screen.takeEvents() == ["l select 1"])
  }
}
