import FacetScreen
import Testing

@Suite struct FloatingTests {
  let dialog = node(
    .dialog, ["title": "Delete", "events": ["cancel"]], id: "d", text("Are you sure?"),
    row(button("Yes"), button("No")))

  @Test func aDialogIsCentredOverADimmedScreen() {
    let stage = Stage(column(dialog, text("first\n你你你你")), 26, 8)
    #expect(
      stage.rows == [
        "first",
        " ╭─ Delete ─────────────╮",
        " │                      │",
        " │  Are you sure?       │",
        " │  [ Yes ][ No ]       │",
        " │                      │",
        " ╰──────────────────────╯",
        "",
      ])
    #expect(stage.marks(.dim) == "^^^^^")
  }

  @Test func aDialogGivesUpItsMarginsOnASmallScreen() {
    #expect(
      rows(of: dialog, 15, 4) == ["╭─ Delete ────╮", "│Are you sure?│", "│[ Yes ][ No ]│", "╰─────────────╯"])
    #expect(rows(of: dialog, widths: [0, 1]) == ["", ""])
  }

  @Test func aDialogTrapsTheFocusAndGivesItBack() throws {
    let stage = Stage(column(button("A"), button("B")).with(["events": ["cancel"]]), 30, 9)
    stage.surface.moveFocus(.forward)
    stage.source.tree.children.append(dialog)
    #expect(stage.surface.hasDialog && stage.surface.focusedID == "Yes")
    #expect(stage.surface.moveFocus(.forward) && stage.surface.moveFocus(.forward))
    stage.click(1, 0)
    try stage.press("right enter esc")
    #expect(stage.takeEvents() == ["No press", "d cancel"])
    stage.source.tree.children.removeLast()
    #expect(!stage.surface.hasDialog && stage.surface.focusedID == "B")
  }

  @Test func aDialogWithNoControlStillTakesTheKeys() throws {
    let stage = Stage(
      column(button("A"), node(.dialog, ["events": ["cancel"]], id: "d", text("Wait"))), 30, 9)
    try stage.press("enter esc")
    #expect(stage.takeEvents() == ["d cancel"])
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
    let stage = Stage(node(.layers, button("A").with(["grow": 1]), cover, toast), 14, 3)
    for x in [1, 3, 8] { stage.click(x, 1) }
    #expect(stage.source.events.map(\.target) == ["A", "t"])
  }

  @Test func theFocusInADialogDoesNotScrollTheViewAroundIt() {
    let stage = Stage(node(.scroll, text("1\n2\n3\n4\n5\n6"), dialog), 30, 2)
    #expect(stage.rows.map(\.first) == ["1", "2"])
  }

  @Test(arguments: [false, true])
  func aViewThatGainsASiblingKeepsItsFocusAndCursor(isInARow: Bool) throws {
    let first = node(.textField, ["autofocus": true], id: "first")
    let view = row(first, node(.textField, ["text": "abc"], id: "second")).named("view")
    func tree(_ view: Node) -> Node { isInARow ? node(.list, ["selection": 0], id: "list", view) : view }
    let stage = Stage(tree(view), 30, 9)
    try stage.surface.focus(id: "second")
    try stage.press("home right")
    let cursor = stage.cursor
    for (sibling, focused) in [(dialog, "Yes"), (node(.toast, ["text": "Saved"]), "second")] {
      stage.source.tree = tree(column(view, sibling))
      #expect(stage.surface.focusedID == focused)
      stage.source.tree = tree(view)
      #expect(stage.surface.focusedID == "second" && stage.cursor == cursor)
    }
  }

  @Test func aNodeThatLeavesAStackLeavesTheRestOfItAlone() throws {
    let field = node(.textField, ["text": "abc"], id: "field")
    let stage = Stage(column(row(button("A"), field).named("pair")), 10, 2)
    try stage.surface.focus(id: "field")
    try stage.press("home")
    stage.source.tree = column(button("A"), row(field).named("pair"))
    #expect(stage.rows == ["[ A ]", "abc"] && stage.cursor == [0, 1])
  }
}
