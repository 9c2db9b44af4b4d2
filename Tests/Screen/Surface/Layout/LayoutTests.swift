import Testing

@testable import FacetScreen

@Suite struct LayoutTests {
  let box = column().with(["border": "square"])

  @Test func stacksSpaceTheirChildren() {
    #expect(rows(of: row(text("a"), text("b")).with(["spacing": 2]), 6) == ["a  b"])
    #expect(rows(of: column(text("a"), text("b")).with(["spacing": 1]), 1, 3) == ["a", "", "b"])
  }

  @Test func spacingGivesWayBeforeAChildIsCutOff() {
    #expect(rows(of: column(text("a"), text("b")).with(["spacing": 1]), 1, 2) == ["a", "b"])
  }

  @Test func aSpacerGrowsOnlyAlongItsStack() {
    let tree = column(row(text("a"), node(.spacer), text("b")), text("c"), node(.spacer), text("d"))
    #expect(rows(of: tree, 5, 4) == ["a   b", "c", "", "d"])
  }

  @Test func weightsShareWhatTheOthersLeaveWhateverTheyHold() {
    let tree = row(
      text("a").with(["grow": 1]), text("bbbb").with(["grow": 1]), text("c").with(["grow": 2]), text("|"))
    #expect(rows(of: tree, 17) == ["a   bbbbc       |"])
  }

  @Test func aViewThatGrowsUnaskedHasTheWeightOneWhateverItHolds() {
    let scroll = node(.scroll, text(String(repeating: "a", count: 47)))
    func start(ofStackBeside scroll: Node) -> Int {
      rows(of: row(scroll, column(text("|")).with(["grow": 1])), 60, 2)[0].count - 1
    }
    #expect(start(ofStackBeside: scroll) == 30)
    #expect(start(ofStackBeside: scroll.with(["grow": 1])) == 30)
    #expect(start(ofStackBeside: node(.scroll, text("a"))) == 30)
  }

  @Test func boundsLimitGrowingAndShrinking() {
    let tree = row(box.with(["grow": 1, "maxWidth": 3]), box.with(["grow": 1]), box.with(["minWidth": 4]))
    #expect(rows(of: tree, 12, 2) == ["┌─┐┌───┐┌──┐", "└─┘└───┘└──┘"])
    #expect(rows(of: box.with(["width": 4, "height": 2]), 9, 3) == ["┌──┐", "└──┘", ""])
  }

  @Test func theLongestShrinksFirst() {
    let tree = row(text("Name"), text("a rather long value"), button("OK")).with(["spacing": 1])
    #expect(rows(of: tree, 20) == ["Name a rathe… [ OK ]"])
    #expect(rows(of: column(text("1\n2\n3\n4"), button("OK")), 6, 3) == ["1", "2…", "[ OK ]"])
  }

  @Test func childrenAreAlignedAcrossTheirStack() {
    let aligned = ["start", "center", "end"].flatMap { rows(of: column(text("a")).with(["align": $0]), 5) }
    #expect(aligned == ["a", "  a", "    a"])
    #expect(rows(of: row(text("1\n2\n3"), text("a")).with(["align": "center"]), 2, 3) == ["1", "2a", "3"])
  }

  @Test func aDividerCrossesItsStackEvenIfThatIsAligned() {
    #expect(rows(of: column(text("a"), node(.divider)).with(["align": "end"]), 3, 2) == ["  a", "───"])
    #expect(rows(of: row(text("a"), node(.divider), text("b")), 3, 2, isASCII: true) == ["a|b", " |"])
  }

  @Test func paddingLiesInsideATitledBorder() {
    let tree = text("hi").with(["border": "rounded", "title": "Greeting", "padding": [0, 0, 0, 2]])
    #expect(rows(of: tree, 15, 3) == ["╭─ Greeting ──╮", "│  hi         │", "╰─────────────╯"])
    #expect(rows(of: tree, 9, 3, isASCII: true) == ["+- Gr~ -+", "|  hi   |", "+-------+"])
    #expect(rows(of: tree, 2, 2) == ["╭╮", "╰╯"])
    #expect(rows(of: tree, 1, 1) == [""])
    #expect(rows(of: tree, 0, 0) == [])
  }

  @Test func layersAreDrawnBackToFront() {
    let back = text("你好你好\n........\n........").with(["grow": 1])
    let tree = node(
      .layers, ["align": "center", "verticalAlign": "start"], back, box.with(["width": 5, "height": 3]))
    #expect(rows(of: tree, 8, 3) == [" ┌───┐好", ".│   │..", ".└───┘.."])
  }

  @Test func anUnknownKindIsAColumn() {
    #expect(
      rows(of: node(.init(rawValue: "card"), ["axis": "horizontal"], text("a"), text("b")), 2, 2) == [
        "a", "b",
      ])
  }

  @Test func stylesAreInheritedAndCanBeSwitchedOff() {
    let tree = row(text("a"), text("b").with(["bold": false, "color": "#010203"]))
    let screen = TestScreen(tree.with(["bold": true, "color": "error", "background": 17]), 3)
    #expect(screen.marks(.bold) == "^")
    #expect([0, 1].map { screen.grid[$0, 0].style.foreground } == [.indexed(1), .rgb(1, 2, 3)])
    #expect(screen.grid[2, 0].style.background == .indexed(17))
    screen.appearance = Appearance(hasColor: false)
    screen.draw()
    #expect(screen.grid.cells.allSatisfy { $0.style.foreground == nil && $0.style.background == nil })
  }

  @Test func theIdealHeightUnrollsScrollViews() {
    #expect(TestScreen(node(.scroll, text("aa bb cc"), text("d"))).surface.idealHeight(atWidth: 4) == 4)
  }

  /// Measuring any level twice would take 2^150 steps.
  @Test func aDeepTreeIsLaidOutInLinearTime() {
    let tree = (0..<150).reduce(text("deep down")) { inner, level in
      [row(inner), column(inner).with(["align": "start"]), node(.scroll, inner), node(.layers, inner)][
        level % 4]
    }
    #expect(rows(of: tree, 60) == ["deep down"])
  }

  @Test func lengthsRespectEveryBoundAndWasteNoRoom() {
    var random = SeededGenerator(seed: 2)
    func number(_ limit: Int) -> Int { .random(in: 0...limit, using: &random) }
    for _ in 0..<3000 {
      let demands = (0..<number(5)).map { _ in
        var demand = Demand(minimum: number(4), ideal: number(20))
        (demand.grow, demand.maximum) = (number(1) * number(5), demand.ideal + number(30))
        return demand
      }
      let room = number(60)
      let lengths = demands.lengths(in: room)
      let capacity = demands.reduce(0) { $0 + ($1.grow > 0 ? $1.maximum : $1.wanted) }
      #expect(lengths.reduce(0, +) == min(room, capacity))
      let floor: (Demand) -> Int =
        demands.reduce(0) { $0 + $1.wanted } <= room
        ? \.wanted : demands.total.minimum <= room ? \.minimum : { _ in 0 }
      #expect(zip(demands, lengths).allSatisfy { $1 >= floor($0) && $1 <= $0.maximum })
    }
  }
}
