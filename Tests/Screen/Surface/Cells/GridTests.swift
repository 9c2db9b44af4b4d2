import Testing

@testable import FacetScreen

@Suite struct GridTests {
  let grid = Grid(size: Size(width: 12, height: 2))

  func write(_ text: String, x: Int = 0, clip: Rect? = nil) {
    grid.write(text, at: Point(x: x, y: 0), style: Style(), clip: clip)
  }

  @Test func aCellIsSixteenBytesWithoutPadding() {
    #expect(MemoryLayout<Cell>.size == 16 && MemoryLayout<Cell>.stride == 16)
  }

  @Test func aStyleKeepsItsPartsApart() {
    var style = Style(foreground: .indexed(0), background: .rgb(1, 2, 3), attributes: .bold)
    style.link = 0xFF_FFFF
    style.attributes.insert(.dim)
    #expect(style.foreground == .indexed(0) && style.background == .rgb(1, 2, 3))
    #expect(style.attributes == [.bold, .dim] && style.link == 0xFF_FFFF)
  }

  @Test func overwritingHalfOfAWideGlyphLeavesASpace() {
    write("你好世")
    write("ab", x: 1)
    #expect(grid.rows == [" ab 世", ""])
  }

  @Test func aWideGlyphCutByTheClipIsASpace() {
    write("......")
    write("你好世", clip: Rect(x: 1, y: 0, width: 4, height: 1))
    #expect(grid.rows[0] == ". 好 .")
  }

  @Test func controlCharactersAreShownBySymbols() {
    write("\u{1B}[2J\0\u{9B}\r\nx\ty")
    #expect(grid.rows[0] == "␛[2J␀\u{FFFD} x")
  }

  @Test func emojiAndClustersHaveUncertainWidths() {
    write("a─你❤️😀")
    #expect([0, 1, 2, 4, 6].map { grid[$0, 0].glyph.isWidthUncertain } == [false, false, false, true, true])
  }

  @Test func aLinkHoldsOnlyPrintableASCII() {
    let style = grid.style(Style(), linkedTo: "http://a/é \u{1B}\\")
    #expect(grid.link(of: style) == "http://a/%C3%A9%20%1B\\")
  }

  @Test func tablesStayBoundedAndNeverReuseANumber() {
    write("❤️", x: 4)
    var seen: Set<Cell> = []
    for code in 0x4E00..<(0x4E00 + 3000) {
      let text = "\(Unicode.Scalar(code) ?? " ")\u{301}"
      grid.write(text, at: Point(x: 0, y: 0), style: grid.style(Style(), linkedTo: text))
      seen.insert(Cell(glyph: grid[0, 0].glyph, style: Style()))
    }
    #expect(seen.count == 3000)
    #expect(grid.clusters.count < 1100 && grid.links.count < 1100)
    #expect(grid.text(of: grid[4, 0].glyph) == "❤️")
  }

  @Test func onlyWrittenRowsAreDamaged() {
    write("abc")
    grid.clearDamage()
    grid.clear()
    #expect(grid.isDamaged(row: 0) && !grid.isDamaged(row: 1))
    #expect(grid.extent(ofRow: 0) == 0)
  }

  @Test func randomWritesKeepEveryInvariant() {
    var random = SeededGenerator(seed: 1)
    func number() -> Int { .random(in: -2...13, using: &random) }
    let pieces = [
      "a", "plain words", "你", "❤️", "e\u{301}", "\u{301}", "\t", "\u{1B}", "\r\n", "\u{600}", "🇩",
    ]
    for _ in 0..<3000 {
      let rect = Rect(x: number(), y: 0, width: number(), height: 1)
      switch number() {
      case ..<1: grid.fill(rect, with: Style())
      case 1: grid.restyle(rect) { $0.attributes = .dim }
      default:
        write((0..<3).map { _ in pieces[(number() + 2) % pieces.count] }.joined(), x: number(), clip: rect)
      }
      #expect((-1..<12).allSatisfy { (grid[$0, 0].glyph.width == 2) == (grid[$0 + 1, 0].glyph.width == 0) })
      #expect((grid.extent(ofRow: 0)..<12).allSatisfy { grid[$0, 0] == .blank })
      #expect(grid.rows[0] == grid.rows[0].printable)
    }
  }
}
