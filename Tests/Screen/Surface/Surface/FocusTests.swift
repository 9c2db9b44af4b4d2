import FacetScreen
import Testing

@Suite struct FocusTests {
  let buttons = column(
    button("A"), button("B").with(["disabled": true]), row(button("C"), button("D")).named("pair"))

  @Test func theFocusVisitsEnabledControlsAndStopsAtTheEnds() {
    let surface = TestScreen(buttons).surface
    #expect(surface.focusedID == "A" && !surface.moveFocus(.backward))
    #expect(surface.moveFocus(.forward) && surface.focusedID == "C")
    #expect(surface.enter(.backward) && !surface.moveFocus(.forward) && surface.focusedID == "D")
    #expect(!TestScreen(text("none")).surface.enter(.forward))
  }

  @Test func aControlIsPreferredToAViewThatOnlyScrolls() {
    #expect(TestScreen(column(node(.scroll, text("terms")), button("Agree"))).surface.focusedID == "Agree")
  }

  @Test func autofocusActsOnceEachTimeThatItAppears() {
    let screen = TestScreen(buttons)
    for expected in ["C", "C"] {
      screen.source.tree.edit("pair") { $0.props["autofocus"] = true }
      #expect(screen.surface.focusedID == expected)
      screen.surface.enter(.forward)
      screen.source.tree.edit("pair") { $0.props["spacing"] = 1 }
      #expect(screen.surface.focusedID == "A")
      screen.source.tree = buttons
      screen.draw()
    }
  }

  @Test func theFocusReturnsToWhereItWasOrToANeighbour() throws {
    let screen = TestScreen(column(button("A"), button("B"), button("C"), button("D")))
    try screen.surface.focus(id: "C")
    screen.source.tree.edit("C") { $0.props["disabled"] = true }
    #expect(screen.surface.focusedID == "A")
    screen.source.tree = column(button("X"), button("Y").with(["autofocus": true]), button("Z"))
    #expect(screen.surface.focusedID == "Y")
    screen.source.tree.children.remove(at: 1)
    #expect(screen.surface.focusedID == "Z")
  }

  @Test func aControlKeepsItsCursorWhenItsSiblingsAreShuffled() throws {
    let others = (0..<80).map { node(.spacer, id: "\($0)") }
    let screen = TestScreen(
      Node(id: "", kind: .stack, children: [node(.textField, ["text": "abc"], id: "f")] + others))
    try screen.press("home right")
    screen.source.tree.children.reverse()
    #expect(screen.cursor == [1, 0])
  }

  @Test func nodesHearOfTheFocusAlsoWhenThePaneLosesIt() {
    let listens: Value.Object = ["events": ["focus"]]
    let screen = TestScreen(column(button("A").with(listens), node(.canvas, listens, id: "c")))
    screen.surface.moveFocus(.forward)
    screen.isFocused = false
    screen.draw()
    #expect(screen.takeEvents() == ["A focus true", "A focus false", "c focus true", "c focus false"])
  }

  @Test func escapeGoesToTheInnermostNodeThatWantsIt() throws {
    let wants: Value.Object = ["events": ["cancel"]]
    let screen = TestScreen(
      column(row(button("A")).with(wants).named("inner"), button("B")).with(wants).named("outer"))
    try screen.press("esc")
    screen.surface.moveFocus(.forward)
    try screen.press("esc")
    #expect(screen.takeEvents() == ["inner cancel", "outer cancel"])
  }

  @Test func aKeyInABurstGoesToTheControlThatTheLastOneOpened() {
    let screen = TestScreen(column(button("Edit")))
    screen.source.react = { event, tree in
      if event.kind == .press { tree.children.append(node(.textField, ["autofocus": true], id: "f")) }
    }
    screen.type(" q")
    #expect(screen.takeEvents() == ["Edit press", "f change \"q\""] && screen.surface.isEditingText)
  }

  @Test func hintsDescribeTheFocusedControl() {
    let screen = TestScreen(
      node(.list, ["count": 3, "selection": 0, "events": ["select", "submit", "cancel"]]))
    #expect(
      screen.surface.hints.map { "\($0.keys) \($0.action)" } == ["↑↓ select", "enter open", "esc cancel"])
    screen.appearance = Appearance(isASCII: true)
    screen.draw()
    #expect(screen.surface.hints.first?.keys == "up/down")
  }

  @Test func theFocusFollowsANodeToAnotherParent() throws {
    let screen = TestScreen(column(button("A"), button("B")))
    try screen.surface.focus(id: "B")
    screen.source.tree = column(button("A"), row(button("B")))
    #expect(screen.surface.focusedID == "B")
  }
}
