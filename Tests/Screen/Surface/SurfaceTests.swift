import FacetScreen
import Testing

@Suite struct SurfaceTests {
  @Test func nothingIsPaintedUnlessSomethingChanged() throws {
    let stage = Stage(column(text("a"), button("B")), 10, 4)
    #expect(stage.draw() && !stage.draw())
    stage.source.tree = column(text("a"), button("B"))
    try stage.press("x")
    #expect(!stage.draw())
    stage.surface.invalidate()
    #expect(stage.draw())
    stage.grid.clear()
    #expect(stage.rows[0] == "a")
  }

  @Test func emptyRowsAreNotDamaged() {
    let stage = Stage(text("1"), 10, 3)
    stage.draw()
    stage.grid.clearDamage()
    stage.source.tree = text("2")
    stage.draw()
    #expect((0..<3).map { stage.grid.isDamaged(row: $0) } == [true, false, false])
  }

  @Test func aRefusedEventIsReported() {
    final class Refusing: NodeSource {
      let root = button("A")
      func dispatch(_ event: Node.Event) throws(FacetError) { throw FacetError(.notFound, event.target) }
    }
    var messages: [String] = []
    Surface(Refusing()) { messages.append($0.message) }.handle(Key(.enter))
    #expect(messages == ["A"])
  }

  @Test func aSourceThatNeverSettlesIsStillDrawn() {
    let listener = button("A").with(["events": ["focus"]])
    let stage = Stage(listener)
    stage.source.react = { _, tree in tree.id += "x" }
    #expect(stage.rows == ["[ A ]"])
  }
}
