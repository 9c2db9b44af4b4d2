import FacetScreen
import Testing

@Suite struct ScrollTests {
  let page = node(.scroll, text("1\n2\n3\n4\n5\n6"))

  @Test func keysAndTheWheelScrollWithinBounds() throws {
    let stage = Stage(page, 3, 3)
    #expect(stage.rows == ["1 ┃", "2", "3"])
    try stage.press("pagedown down up")
    #expect(stage.rows == ["3", "4 ┃", "5"])
    #expect(stage.mouse(.scroll(columns: 0, rows: .min), 0) && !stage.mouse(.scroll(columns: 0, rows: -1), 0))
    stage.click(2, 2)
    #expect(stage.rows == ["4", "5", "6 ┃"])
  }

  @Test func whatFitsLeavesTheKeysAlone() throws {
    #expect(try !Stage(page, 3, 6).press("down"))
  }

  @Test func theFocusIsBroughtIntoViewButDoesNotPinIt() throws {
    let stage = Stage(node(.scroll, button("A"), text("1\n2\n3"), button("B")), 6, 2)
    stage.draw()
    stage.surface.moveFocus(.forward)
    #expect(stage.rows == ["3", "[ B ]┃"])
    try stage.press("home")
    #expect(stage.rows == ["[ A ]┃", "1"] && stage.surface.focusedID == "B")
  }

  @Test func tinySizes() {
    #expect(rows(of: page, widths: [0, 1, 2]) == ["", "1", "1"])
  }
}
