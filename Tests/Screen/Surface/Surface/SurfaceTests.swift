import FacetScreen
import Testing

@Suite struct SurfaceTests {
  @Test func nothingIsPaintedUnlessSomethingChanged() throws {
    let screen = TestScreen(column(text("a"), button("B")), 10, 4)
    #expect(screen.draw() && !screen.draw())
    screen.source.tree = column(text("a"), button("B"))
    try screen.press("x")
    #expect(!screen.draw())
    screen.surface.invalidate()
    #expect(screen.draw())
    screen.grid.clear()
    #expect(screen.rows[0] == "a")
  }

  @Test func emptyRowsAreNotDamaged() {
    let screen = TestScreen(text("1"), 10, 3)
    screen.draw()
    screen.grid.clearDamage()
    screen.source.tree = text("2")
    screen.draw()
    #expect((0..<3).map { screen.grid.isDamaged(row: $0) } == [true, false, false])
  }

  @Test func aRefusedEventIsReported() {
    final class RefusingSource: NodeSource {
      let root = button("A")
      func dispatch(_ event: Node.Event) throws(FacetError) { throw FacetError(.notFound, event.target) }
    }
    var messages: [String] = []
    Surface(RefusingSource()) { messages.append($0.message) }.handle(Key(.enter))
    #expect(messages == ["A"])
  }

  @Test func aSourceThatNeverSettlesIsStillDrawn() {
    let listener = button("A").with(["events": ["focus"]])
    let screen = TestScreen(listener)
    screen.source.react = { _, tree in tree.id += "x" }
    #expect(screen.rows == ["[ A ]"])
  }
}
