import FacetScreen
import Testing

@Suite struct FocusTests {
  let buttons = column(
    button("A"), button("B").with(["disabled": true]), row(button("C"), button("D")).named("pair"))

  @Test func theFocusVisitsEnabledControlsAndStopsAtTheEnds() {
    let surface = Stage(buttons).surface
    #expect(surface.focusedID == "A" && !surface.moveFocus(.backward))
    #expect(surface.moveFocus(.forward) && surface.focusedID == "C")
    #expect(surface.enter(.backward) && !surface.moveFocus(.forward) && surface.focusedID == "D")
    #expect(!Stage(text("none")).surface.enter(.forward))
  }

  @Test func aControlIsPreferredToAViewThatOnlyScrolls() {
    #expect(Stage(column(node(.scroll, text("terms")), button("Agree"))).surface.focusedID == "Agree")
  }

  @Test func autofocusActsOnceEachTimeThatItAppears() {
    let stage = Stage(buttons)
    for expected in ["C", "C"] {
      stage.source.tree.edit("pair") { $0.props["autofocus"] = true }
      #expect(stage.surface.focusedID == expected)
      stage.surface.enter(.forward)
      stage.source.tree.edit("pair") { $0.props["spacing"] = 1 }
      #expect(stage.surface.focusedID == "A")
      stage.source.tree = buttons
      stage.draw()
    }
  }

  @Test func theFocusReturnsToWhereItWasOrToANeighbour() throws {
    let stage = Stage(column(button("A"), button("B"), button("C"), button("D")))
    try stage.surface.focus(id: "C")
    stage.source.tree.edit("C") { $0.props["disabled"] = true }
    #expect(stage.surface.focusedID == "A")
    stage.source.tree = column(button("X"), button("Y").with(["autofocus": true]), button("Z"))
    #expect(stage.surface.focusedID == "Y")
    stage.source.tree.children.remove(at: 1)
    #expect(stage.surface.focusedID == "Z")
  }

  @Test func aControlKeepsItsCursorWhenItsSiblingsAreShuffled() throws {
    let others = (0..<80).map { node(.spacer, id: "\($0)") }
    let stage = Stage(
      Node(id: "", kind: .stack, children: [node(.textField, ["text": "abc"], id: "f")] + others))
    try stage.press("home right")
    stage.source.tree.children.reverse()
    #expect(stage.cursor == [1, 0])
  }

  @Test func nodesHearOfTheFocusAlsoWhenThePaneLosesIt() {
    let listens: Value.Object = ["events": ["focus"]]
    let stage = Stage(column(button("A").with(listens), node(.canvas, listens, id: "c")))
    stage.surface.moveFocus(.forward)
    stage.isFocused = false
    stage.draw()
    #expect(stage.takeEvents() == ["A focus true", "A focus false", "c focus true", "c focus false"])
  }

  @Test func escapeGoesToTheInnermostNodeThatWantsIt() throws {
    let wants: Value.Object = ["events": ["cancel"]]
    let stage = Stage(
      column(row(button("A")).with(wants).named("inner"), button("B")).with(wants).named("outer"))
    try stage.press("esc")
    stage.surface.moveFocus(.forward)
    try stage.press("esc")
    #expect(stage.takeEvents() == ["inner cancel", "outer cancel"])
  }

  @Test func aKeyInABurstGoesToTheControlThatTheLastOneOpened() {
    let stage = Stage(column(button("Edit")))
    stage.source.react = { event, tree in
      if event.kind == .press { tree.children.append(node(.textField, ["autofocus": true], id: "f")) }
    }
    stage.type(" q")
    #expect(stage.takeEvents() == ["Edit press", "f change \"q\""] && stage.surface.isEditingText)
  }

  @Test func hintsDescribeTheFocusedControl() {
    let stage = Stage(node(.list, ["count": 3, "selection": 0, "events": ["select", "submit", "cancel"]]))
    #expect(
      stage.surface.hints.map { "\($0.keys) \($0.action)" } == ["↑↓ select", "enter open", "esc cancel"])
    stage.appearance = Appearance(isASCII: true)
    stage.draw()
    #expect(stage.surface.hints.first?.keys == "up/down")
  }

  @Test func theFocusFollowsANodeToAnotherParent() throws {
    let stage = Stage(column(button("A"), button("B")))
    try stage.surface.focus(id: "B")
    stage.source.tree = column(button("A"), row(button("B")))
    #expect(stage.surface.focusedID == "B")
  }
}
