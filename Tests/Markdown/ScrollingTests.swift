import FacetMarkdown
import FacetScreen
import FacetTestSupport
import FacetTesting
import Testing

struct ScrollingTests {
  /// Blocks of many heights.
  private let document = (0..<60).map { number in
    number.isMultiple(of: 7)
      ? "```\n" + (0..<number * 2 + 1).map { "code \(number).\($0)\n" }.joined() + "```"
      : "- item \(number)" + String(repeating: " more", count: number % 9)
  }.joined(separator: "\n")

  private func text(of rows: [String]) -> [String] {
    rows.map { String($0.reversed().drop { " ┃".contains($0) }.reversed()) }
  }

  @Test(arguments: 0..<5) func anyKeysShowTheLinesThatATallScreenHasThere(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let all = ViewTester(Markdown(document), width: 24, height: 1000).rows
    let height = 1 + 2 * Int(seed)
    let tester = ViewTester(Markdown(document), width: 24, height: height)
    let moves = [("down", 1), ("up", -1), ("pagedown", height), ("pageup", -height)]
    var top = 0
    for turn in 1...200 {
      let jump = turn == 80 ? ("end", 9999) : turn == 160 ? ("home", -9999) : nil
      let (key, lines) = try #require(jump ?? moves.randomElement(using: &random))
      tester.press(key)
      top = max(0, min(top + lines, all.count - height))
      let shown = text(of: tester.rows)
      let padded = shown + Array(repeating: "", count: height - shown.count)
      try #require(padded == Array(all[top..<top + height]), "\(turn)")
    }
  }

  @Test func theBlockAtTheTopStaysThereWhenTheWidthChanges() {
    let tester = ViewTester(Markdown((0..<99).map { "- item \($0) has some words\n" }.joined()), height: 5)
    tester.press("pagedown", "pagedown")
    tester.resize(width: 12, height: 5)
    #expect(text(of: tester.rows).first == "• item 10")
  }

  @Test func draggingTheIndicatorReachesTheEnd() {
    let tester = ViewTester(Markdown(document), width: 24, height: 6)
    tester.drag(from: (23, 0), to: (23, 5))
    #expect(text(of: tester.rows).last == "  more more more")
  }

  @Test(arguments: [
    ("", "A paragraph.\n\n"), ("", "- item\n"), ("```\n", "code\n"), ("|a|\n|-|\n", "|row|\n"),
  ])
  func aKeyInALongDocumentParsesNothingAndBuildsFewBlocks(start: String, part: String) throws {
    let text = start + String(repeating: part, count: 10_000)
    let views = ViewTree(Markdown(text))
    let (surface, grid) = (Surface(views), Grid(size: Size(width: 40, height: 10)))
    surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
    for (key, limit) in [("down", 1), ("pagedown", 10), ("end", 40), ("up", 1), ("home", 21)] {
      let before = views.counts
      views.update(Markdown(text))
      surface.handle(try Key(parsing: key))
      surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
      #expect(
        views.counts.components == before.components && views.counts.rows - before.rows <= limit, "\(key)")
      #expect(views.root.children.count <= 31)
    }
  }
}
