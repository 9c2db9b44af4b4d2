import FacetScreen
import Testing

@Suite struct TapTests {
  let screen = TestScreen(
    column(
      text("Title").named("title"), button("Save"), button("Undo").with(["disabled": true]),
      node(.picker, ["options": ["All", "Done"], "selection": 0], id: "p"),
      node(.textField, ["placeholder": "Name"], id: "f"),
      node(.list, ["count": 9, "selection": 0, "events": ["select"]], id: "l")), 30, 7)

  func message(_ body: () throws -> Void) -> String? {
    #expect(throws: FacetError.self, performing: body)?.message
  }

  @Test func aTapReachesControlsOptionsAndRows() throws {
    for label in ["Save", "Done", "row 1", "Name"] { try screen.surface.tap(label: label) }
    #expect(screen.surface.focusedID == "f")
    try screen.surface.tap(id: "Save")
    #expect(screen.takeEvents() == ["Save press", "p select 1", "l select 1", "Save press"])
  }

  @Test func onlyWhatIsInViewAndEnabledCanBeTapped() {
    screen.draw()
    #expect(screen.surface.tappableLabels == ["Save", "All", "Done", "Name", "row 0", "row 1"])
  }

  @Test func aMissSaysWhy() {
    let surface = screen.surface
    #expect(
      message { try surface.tap(label: "Sav") } == "nothing to tap is labelled 'Sav'; did you mean 'Save'?")
    #expect(message { try surface.tap(label: "Undo") } == "'Undo' is disabled")
    #expect(message { try surface.tap(id: "titel") } == "no node has the id 'titel'; did you mean 'title'?")
    #expect(message { try surface.tap(id: "title") } == "the node 'title' is a text, which takes no taps")
    #expect(
      message { try surface.focus(id: "title") }
        == "the node 'title' cannot take the focus: it holds no control")
    screen.source.tree.children.append(node(.dialog))
    #expect(message { try surface.tap(label: "Save") } == "'Save' is behind a dialog")
  }
}
