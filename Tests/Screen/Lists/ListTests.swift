import FacetScreen
import Testing

@Suite struct ListTests {
  let list = node(.list, ["count": 100_000, "selection": 0, "events": ["select"]], id: "l")

  @Test func aListAsksForExactlyTheRowsThatItShows() {
    let stage = Stage(list, 12, 3)
    #expect(stage.rows == ["▌ row 0    ┃", "  row 1", "  row 2"])
    stage.grid.resize(to: Size(width: 12, height: 60))
    #expect(stage.rows.last == "  row 59")
    #expect(
      stage.takeEvents(withWindows: true) == [
        #"l window {"start":0,"count":3}"#, #"l window {"start":0,"count":60}"#,
      ])
  }

  @Test func keysMoveTheSelectionAndTheViewFollows() throws {
    let stage = Stage(list, 13, 3)
    try stage.press("up down pagedown")
    #expect(stage.rows == ["  row 2     ┃", "  row 3", "▌ row 4"])
    try stage.press("end down up")
    #expect(stage.rows == ["  row 99997", "▌ row 99998", "  row 99999 ┃"])
    #expect(stage.takeEvents() == ["l select 1", "l select 4", "l select 99999", "l select 99998"])
    #expect(try !stage.press("enter") && !stage.press("space") && !stage.press("j") && !stage.press("left"))
  }

  @Test func aScrollingKeyCostsOneRenderingAndLeavesAHint() throws {
    let stage = Stage(list.with(["selection": 2]), 12, 3)
    stage.draw()
    let before = stage.source.renderCount
    try stage.press("down")
    stage.draw()
    #expect(stage.source.renderCount == before + 1)
    #expect(stage.grid.scrolls.map(\.rows) == [1] && stage.grid.scrolls.map(\.rect) == [stage.grid.bounds])
  }

  @Test func aRunOfKeysIsOneSelection() {
    let stage = Stage(list, 12, 3)
    #expect(stage.surface.handle(Key(.down), times: 1000) == 1000)
    #expect(stage.takeEvents() == ["l select 1000"])
    #expect(stage.rows[2] == "▌ row 1000")
  }

  @Test func itFollowsWhatTheFeatureMadeOfTheSelection() throws {
    let stage = Stage(list, 12, 2)
    stage.source.react = { _, tree in tree.props["selection"] = 0 }
    try stage.press("end")
    #expect(stage.rows == ["▌ row 0    ┃", "  row 1"])
    stage.source.react = { _, _ in }
    stage.source.tree.props["selection"] = 500
    #expect(stage.rows == ["  row 499  ┃", "▌ row 500"])
    stage.source.tree = list.with(["count": 2, "selection": 1])
    #expect(stage.rows == ["  row 0", "▌ row 1"])
  }

  @Test func withNoSelectionKeysScrollIt() throws {
    let stage = Stage(node(.list, ["count": 4], id: "l"), 7, 2)
    try stage.press("down down down")
    #expect(stage.rows == ["row 2", "row 3 ┃"] && stage.takeEvents() == [])
  }

  @Test func theFirstKeyPicksARowAtTheEdgeOfTheView() throws {
    for (key, event) in [("down", "l select 0"), ("up", "l select 2")] {
      let stage = Stage(list.with(["selection": .null]), 12, 3)
      try stage.press(key)
      #expect(stage.takeEvents() == [event])
    }
  }

  @Test func theWheelAndTheIndicatorLeaveTheSelectionAlone() throws {
    let stage = Stage(list.with(["count": 30]), 10, 3)
    stage.mouse(.scroll(columns: 0, rows: 3), 2)
    #expect(stage.rows[0] == "  row 3  ┃")
    stage.click(9, 1)
    stage.mouse(.drag(.left), 0, 9)
    #expect(stage.rows[2] == "  row 29 ┃" && stage.takeEvents() == [])
    try stage.press("up")
    #expect(stage.rows[0] == "▌ row 0  ┃")
  }

  @Test func aClickSelectsAndADoubleClickOrEnterSubmits() throws {
    let stage = Stage(list.with(["events": ["select", "submit"], "rowHeight": 2]), 12, 5)
    stage.click(3, 3)
    stage.click(3, 3, count: 2)
    stage.click(3, 4)
    try stage.press("enter")
    #expect(stage.takeEvents() == ["l select 1", "l submit 1", "l submit 1"])
    #expect(stage.rows == ["  row 0    ┃", "", "▌ row 1", "▌", ""])
  }

  @Test func controlsInTheSelectedRowTakeKeysAndThoseInAnyRowClicks() throws {
    let stage = Stage(list, 20, 3)
    stage.source.row = { row(node(.toggle, id: "t\($0)"), button("b\($0)")) }
    try stage.press("down space")
    #expect(
      stage.surface.moveFocus(.forward) && stage.surface.moveFocus(.forward)
        && !stage.surface.moveFocus(.forward))
    try stage.press("enter up")
    #expect(stage.surface.focusedID == "l")
    stage.click(7, 2)
    #expect(
      stage.takeEvents() == [
        "l select 1", "t1 change true", "b1 press", "l select 0", "l select 2", "b2 press",
      ])
  }

  @Test func theSelectionShowsInEveryAppearance() {
    let stage = Stage(list.with(["count": 2]), 8, 2)
    #expect(stage.marks(.bold) == "  ^^^^^" && stage.marks(.bold, row: 1) == "")
    stage.appearance = Appearance(isASCII: true, hasColor: false)
    #expect(stage.marks(.inverse) == "  ^^^^^" && stage.rows == ["> row 0", "  row 1"])
    stage.appearance = Appearance(theme: Theme([.selection: .indexed(9)]))
    stage.draw()
    #expect([0, 1].map { stage.grid[7, $0].style.background } == [.indexed(9), nil])
  }

  @Test func aSourceThatSendsAllItsRowsNeedNotAnswerWindows() throws {
    let stage = Stage(node(.list, text("a"), text("b"), text("c")), 3, 2)
    try stage.press("end")
    #expect(stage.rows == ["b", "c ┃"])
  }

  @Test func tinySizes() {
    #expect(rows(of: list, widths: [0, 1, 4, 7]) == ["", "r", "row…", "▌ row 0"])
    #expect(rows(of: list, 5, 0) == [])
  }

  @Test func aControlThatGoesWhenItsRowIsSelectedGetsNoClick() {
    let stage = Stage(list, 20, 3)
    stage.source.row = { button("b\($0)") }
    stage.source.react = { [unowned source = stage.source] event, _ in
      if event.kind == .select { source.row = { text("\($0)") } }
    }
    stage.click(4, 1)
    #expect(stage.takeEvents() == ["l select 1"])
  }
}
