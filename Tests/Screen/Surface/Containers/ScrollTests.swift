import FacetScreen
import Testing

@Suite struct ScrollTests {
  let page = node(.scroll, text("1\n2\n3\n4\n5\n6"))

  @Test func keysAndTheWheelScrollWithinBounds() throws {
    let screen = TestScreen(page, 3, 3)
    #expect(screen.rows == ["1 ┃", "2", "3"])
    try screen.press("pagedown down up")
    #expect(screen.rows == ["3", "4 ┃", "5"])
    #expect(
      screen.mouse(.scroll(columns: 0, rows: .min), 0) && !screen.mouse(.scroll(columns: 0, rows: -1), 0))
    screen.click(2, 2)
    #expect(screen.rows == ["4", "5", "6 ┃"])
  }

  @Test func whatFitsLeavesTheKeysAlone() throws {
    #expect(try !TestScreen(page, 3, 6).press("down"))
  }

  @Test func theFocusIsBroughtIntoViewButDoesNotPinIt() throws {
    let screen = TestScreen(node(.scroll, button("A"), text("1\n2\n3"), button("B")), 6, 2)
    screen.draw()
    screen.surface.moveFocus(.forward)
    #expect(screen.rows == ["3", "[ B ]┃"])
    try screen.press("home")
    #expect(screen.rows == ["[ A ]┃", "1"] && screen.surface.focusedID == "B")
  }

  @Test func tinySizes() {
    #expect(rows(of: page, widths: [0, 1, 2]) == ["", "1", "1"])
  }
}
