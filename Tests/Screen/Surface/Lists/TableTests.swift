import FacetScreen
import Testing

@Suite struct TableTests {
  func screen(_ props: Value.Object, _ width: Int, _ height: Int, cells: @escaping (Int) -> [String])
    -> TestScreen
  {
    let screen = TestScreen(node(.table, props, id: "t"), width, height)
    screen.source.row = { Node(id: "", kind: .row, children: cells($0).map(text)) }
    return screen
  }

  func files(_ width: Int, _ height: Int) -> TestScreen {
    let columns: Value = [["title": "Name", "grow": 1], ["title": "Size", "align": "end"]]
    return screen(["count": 2, "selection": 1, "columns": columns, "events": ["select"]], width, height) {
      [["notes.txt", "12"], ["a", "34567"]][$0]
    }
  }

  func sheet(pinning pinned: String = "") -> TestScreen {
    let columns = Value.array(
      ["A", "B", "C", "D"].map { ["title": .string($0), "width": 3, "pinned": .bool(pinned.contains($0))] })
    let props: Value.Object = [
      "count": 2, "selection": 0, "column": 0, "columns": columns, "events": ["select", "selectColumn"],
    ]
    return screen(props, 10, 3) { row in ["a", "b", "c", "d"].map { "\($0)\(row)" } }
  }

  @Test func columnsFitTheirCellsGrowAndAlign() {
    #expect(files(20, 3).rows == ["  Name          Size", "  notes.txt       12", "▌ a            34567"])
    #expect(files(15, 3).rows == ["  Name     Size", "  notes…     12", "▌ a       34567"])
  }

  @Test func tinySizes() {
    #expect([0, 1, 5].map { files($0, 1).rows } == [[""], ["a"], ["▌ a"]])
    #expect(files(6, 2).rows == ["  Name", "▌ a"])
  }

  @Test func columnsDoNotNarrowWhileRowsScroll() throws {
    let screen = screen(["count": 60], 10, 2) { [$0 == 0 ? "long" : "a", "b"] }
    try screen.press("end")
    #expect(screen.rows == ["a     b", "a     b  ┃"])
  }

  @Test func itScrollsSidewaysToTheSelectedColumn() throws {
    let screen = sheet()
    try screen.press("right right")
    #expect(screen.rows == ["  B    C", "▌ b0   c0", "  b1   c1"])
    #expect(screen.marks(.inverse, row: 1) == "       ^^^")
  }

  @Test(arguments: ["A", "AB", "ABCD"]) func leadingColumnsStayIfPinnedAndLeavingRoom(pinned: String) throws {
    let screen = sheet(pinning: pinned)
    try screen.press("right right right")
    #expect(screen.rows == ["  A    D", "▌ a0   d0", "  a1   d1"])
    #expect(screen.marks(.inverse, row: 1) == "       ^^^")
  }

  @Test func clicksChooseCellsAndTitles() throws {
    let screen = sheet()
    screen.click(7, 2)
    screen.click(7, 0)
    try screen.surface.tap(label: "A")
    #expect(
      screen.takeEvents() == ["t select 1", "t selectColumn 1", "t selectColumn 1", "t selectColumn 0"])
  }

  @Test func columnsThatDoNotFitCanBeScrolledTo() throws {
    let screen = files(10, 2)
    try screen.press("right right")
    #expect(screen.rows == ["   Size", "▌ 34567"])
    #expect(try !files(20, 3).press("right"))
  }

  @Test func movingFromAFieldGoesToTheFieldInItsColumn() throws {
    let props: Value.Object = [
      "count": 100, "selection": 0, "columns": [["width": 4], ["width": 4]], "events": ["select"],
    ]
    let screen = TestScreen(node(.table, props, id: "t"), 14, 3)
    screen.source.row = { row in
      let fields = ["a", "b"].map { node(.textField, id: "\($0)\(row)") }
      return row == 7 ? node(.row, button("Add")) : node(.row, fields[0], row == 5 ? text("-") : fields[1])
    }
    try screen.surface.focus(id: "b0")
    try screen.press("down")
    screen.type("q")
    #expect(screen.takeEvents() == ["t select 1", "b1 change \"q\""])
    for (keys, focused) in [("pagedown", "b4"), ("down", "a5"), ("down", "a6"), ("down", "t"), ("down", "t")]
    {
      try screen.press(keys)
      #expect(screen.surface.focusedID == focused)
    }
  }
}
