import FacetScreen
import Testing

@Suite struct FloatingTests {
  let dialog = node(
    .dialog, ["title": "Delete", "events": ["cancel"]], id: "d", text("Are you sure?"),
    row(button("Yes"), button("No")))

  @Test func aDialogIsCentredOverADimmedScreen() {
    let screen = TestScreen(column(dialog, text("first\n你你你你")), 26, 8)
    #expect(
      screen.rows == [
        "first",
        " ╭─ Delete ─────────────╮",
        " │                      │",
        " │  Are you sure?       │",
        " │  [ Yes ][ No ]       │",
        " │                      │",
        " ╰──────────────────────╯",
        "",
      ])
    #expect(screen.marks(.dim) == "^^^^^")
  }

  @Test func aDialogGivesUpItsMarginsOnASmallScreen() {
    #expect(
      rows(of: dialog, 15, 4) == ["╭─ Delete ────╮", "│Are you sure?│", "│[ Yes ][ No ]│", "╰─────────────╯"])
    #expect(rows(of: dialog, widths: [0, 1]) == ["", ""])
  }

  @Test func aDialogTrapsTheFocusAndGivesItBack() throws {
    let screen = TestScreen(column(button("A"), button("B")).with(["events": ["cancel"]]), 30, 9)
    screen.surface.moveFocus(.forward)
    screen.source.tree.children.append(dialog)
    #expect(screen.surface.hasDialog && screen.surface.focusedID == "Yes")
    #expect(screen.surface.moveFocus(.forward) && screen.surface.moveFocus(.forward))
    screen.click(1, 0)
    try screen.press("right enter esc")
    #expect(screen.takeEvents() == ["No press", "d cancel"])
    screen.source.tree.children.removeLast()
    #expect(!screen.surface.hasDialog && screen.surface.focusedID == "B")
  }

  @Test func aDialogWithNoControlStillTakesTheKeys() throws {
    let screen = TestScreen(
      column(button("A"), node(.dialog, ["events": ["cancel"]], id: "d", text("Wait"))), 30, 9)
    try screen.press("enter esc")
    #expect(screen.takeEvents() == ["d cancel"])
  }

  @Test func toastsPileUpInTheCornerAndTakeNoRoom() {
    let tree = column(node(.toast, ["text": "One"]), node(.toast, ["text": "Saved"]), text("body"))
    #expect(
      rows(of: tree, 12, 6) == [
        "body ╭─────╮", "     │ One │", "     ╰─────╯", "   ╭───────╮", "   │ Saved │", "   ╰───────╯",
      ])
    #expect(rows(of: tree, widths: [0, 1, 12]) == ["", "", "body  Saved"])
  }

  @Test func aToastOrAFramedLayerShieldsWhatItCoversFromClicks() {
    let toast = node(.toast, ["text": "Saved", "events": ["click"]], id: "t")
    let cover = column().with(["border": "square", "width": 2])
    let screen = TestScreen(node(.layers, button("A").with(["grow": 1]), cover, toast), 14, 3)
    for x in [1, 3, 8] { screen.click(x, 1) }
    #expect(screen.source.events.map(\.target) == ["A", "t"])
  }

  @Test func theFocusInADialogDoesNotScrollTheViewAroundIt() {
    let screen = TestScreen(node(.scroll, text("1\n2\n3\n4\n5\n6"), dialog), 30, 2)
    #expect(screen.rows.map(\.first) == ["1", "2"])
  }

  @Test(arguments: [false, true])
  func aViewThatGainsASiblingKeepsItsFocusAndCursor(isInARow: Bool) throws {
    let first = node(.textField, ["autofocus": true], id: "first")
    let view = row(first, node(.textField, ["text": "abc"], id: "second")).named("view")
    func tree(_ view: Node) -> Node { isInARow ? node(.list, ["selection": 0], id: "list", view) : view }
    let screen = TestScreen(tree(view), 30, 9)
    try screen.surface.focus(id: "second")
    try screen.press("home right")
    let cursor = screen.cursor
    for (sibling, focused) in [(dialog, "Yes"), (node(.toast, ["text": "Saved"]), "second")] {
      screen.source.tree = tree(column(view, sibling))
      #expect(screen.surface.focusedID == focused)
      screen.source.tree = tree(view)
      #expect(screen.surface.focusedID == "second" && screen.cursor == cursor)
    }
  }

  @Test func aNodeThatLeavesAStackLeavesTheRestOfItAlone() throws {
    let field = node(.textField, ["text": "abc"], id: "field")
    let screen = TestScreen(column(row(button("A"), field).named("pair")), 10, 2)
    try screen.surface.focus(id: "field")
    try screen.press("home")
    screen.source.tree = column(button("A"), row(field).named("pair"))
    #expect(screen.rows == ["[ A ]", "abc"] && screen.cursor == [0, 1])
  }
}
