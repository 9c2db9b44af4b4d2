import FacetScreen
import FacetTestSupport
import Testing

@Suite struct WidthTests {
  @Test(.enabled(if: SharedData.isPresent))
  func everyPublishedWidthIsRight() throws {
    let rows = try Project.text(at: SharedData.path("widths.tsv")).split(separator: "\n").dropFirst()
    #expect(rows.count > 2000)
    let grid = Grid(size: Size(width: 4, height: 1))
    for row in rows {
      let fields = row.split(separator: "\t")
      let scalars = fields[0].split(separator: " ").compactMap {
        UInt32($0, radix: 16).flatMap(Unicode.Scalar.init)
      }
      let text = String(String.UnicodeScalarView(scalars))
      #expect(text.cellWidth == Int(fields[1]), "\(row)")
      #expect(grid.write(text, at: Point(x: 0, y: 0), style: Style()) == text.cellWidth, "\(row)")
    }
  }

  @Test(arguments: [
    ("", 0), ("plain text, longer than a word", 30), ("你好", 4), ("e\u{301}", 1), ("\u{301}", 0), ("❤️", 2),
    ("❤", 1), ("1️⃣", 2), ("👩‍👩‍👧", 2), ("🇩🇪🇫🇷", 4), ("a\tb", 9), ("abcdefgh\tb", 17), ("a\u{200B}b", 2),
    ("a\u{FE0F}", 1), ("1234567e\u{301}x", 9),
  ])
  func widthCountsGraphemes(text: String, width: Int) {
    #expect(text.cellWidth == width)
  }

  @Test func truncationKeepsGraphemesWhole() {
    #expect((0...5).map { "a你好".truncated(toCells: $0) } == ["", "a", "a…", "a…", "a你…", "a你好"])
    #expect("abc".truncated(toCells: -1) == "")
  }
}
