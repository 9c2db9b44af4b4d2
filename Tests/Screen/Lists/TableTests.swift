import FacetScreen
import Testing

@Suite struct TableTests {
  func stage(_ props: Value.Object, _ width: Int, _ height: Int, cells: @escaping (Int) -> [String]) -> Stage
  {
    let stage = Stage(node(.table, props, id: "t"), width, height)
    stage.source.row = { Node(id: "", kind: .row, children: cells($0).map(text)) }
    return stage
  }

  func files(_ width: Int, _ height: Int) -> Stage {
    let columns: Value = [["title": "Name", "grow": 1], ["title": "Size", "align": "end"]]
    return stage(["count": 2, "selection": 1, "columns": columns, "events": ["select"]], width, height) {
      [["notes.txt", "12"], ["a", "34567"]][$0]
    }
  }

  func sheet(pinning pinned: String = "") -> Stage {
    let columns = Value.array(
      ["A", "B", "C", "D"].map { ["title": .string($0), "width": 3, "pinned": .bool(pinned.contains($0))] })
    let props: Value.Object = [
      "count": 2, "selection": 0, "column": 0, "columns": columns, "events": ["select", "selectColumn"],
    ]
    return stage(props, 10, 3) { row in ["a", "b", "c", "d"].map { "\($0)\(row)" } }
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
    let stage = stage(["count": 60], 10, 2) { [$0 == 0 ? "long" : "a", "b"] }
    try stage.press("end")
    #expect(stage.rows == ["a     b", "a     b  ┃"])
  }

  @Test func itScrollsSidewaysToTheSelectedColumn() throws {
    let stage = sheet()
    try stage.press("right right")
    #expect(stage.rows == ["  B    C", "▌ b0   c0", "  b1   c1"])
    #expect(stage.marks(.inverse, row: 1) == "       ^^^")
  }

  @Test(arguments: ["A", "AB", "ABCD"]) func leadingColumnsStayIfPinnedAndLeavingRoom(pinned: String) throws {
    let stage = sheet(pinning: pinned)
    try stage.press("right right right")
    #expect(stage.rows == ["  A    D", "▌ a0   d0", "  a1   d1"])
    #expect(stage.marks(.inverse, row: 1) == "       ^^^")
  }

  @Test func clicksChooseCellsAndTitles() throws {
    let stage = sheet()
    stage.click(7, 2)
    stage.click(7, 0)
    try stage.surface.tap(label: "A")
    #expect(stage.takeEvents() == ["t select 1", "t selectColumn 1", "t selectColumn 1", "t selectColumn 0"])
  }

  @Test func columnsThatDoNotFitCanBeScrolledTo() throws {
    let stage = files(10, 2)
    try stage.press("right right")
    #expect(stage.rows == ["   Size", "▌ 34567"])
    #expect(try !files(20, 3).press("right"))
  }

  @Test func movingFromAFieldGoesToTheFieldInItsColumn() throws {
    let props: Value.Object = [
      "count": 100, "selection": 0, "columns": [["width": 4], ["width": 4]], "events": ["select"],
    ]
    let stage = Stage(node(.table, props, id: "t"), 14, 3)
    stage.source.row = { row in
      let fields = ["a", "b"].map { node(.textField, id: "\($0)\(row)") }
      return row == 7 ? node(.row, button("Add")) : node(.row, fields[0], row == 5 ? text("-") : fields[1])
    }
    try stage.surface.focus(id: "b0")
    try stage.press("down")
    stage.type("q")
    #expect(stage.takeEvents() == ["t select 1", "b1 change \"q\""])
    for (keys, focused) in [("pagedown", "b4"), ("down", "a5"), ("down", "a6"), ("down", "t"), ("down", "t")]
    {
      try stage.press(keys)
      #expect(stage.surface.focusedID == focused)
    }
  }
}
