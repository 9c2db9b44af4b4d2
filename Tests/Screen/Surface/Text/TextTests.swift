import Testing

@testable import FacetScreen

@Suite struct TextTests {
  @Test func textWrapsAtSpacesAndInsideOnlyWordsThatAreTooLong() {
    #expect(rows(of: text("one two  three"), 7, 2) == ["one two", "three"])
    #expect(rows(of: text("a abcdefg"), 4, 3) == ["a", "abcd", "efg"])
    #expect(rows(of: text("a\r\n\n  b"), 4, 3) == ["a", "", "  b"])
  }

  @Test func aWideCharacterThatDoesNotFitMovesToTheNextLine() {
    #expect(rows(of: text("ab你"), 3, 2) == ["ab", "你"])
    #expect(rows(of: text("a 你好世"), 4, 2) == ["a 你", "好世"])
    #expect(rows(of: text("你a"), 1, 2) == ["", "a"])
  }

  @Test func theLastRowIsFilledBeforeItsEllipsis() {
    #expect(
      rows(of: text("one two three"), widths: [0, 1, 2, 10, 13]) == [
        "", "o", "o…", "one two t…", "one two three",
      ])
    #expect(rows(of: text("aa bb cc dd").with(["lineLimit": 2]), 4, 3) == ["aa", "bb …", ""])
    #expect(rows(of: text("done\n"), 6) == ["done"])
  }

  @Test func eachLineIsAligned() {
    #expect(rows(of: text("a bbbb").with(["align": "end"]), 5, 2) == ["    a", " bbbb"])
  }

  @Test func tabsStopEveryEightCellsFromTheTextsStart() {
    #expect(rows(of: row(text(">"), text("a\tb\n你\tc")), 12, 2) == [">a       b", " 你      c"])
  }

  @Test func spansKeepTheirStylesAcrossLines() {
    let spans: Value = [
      ["text": "a "], ["text": "bb cc", "bold": true], ["text": "d", "link": "https://e.org"],
    ]
    let screen = TestScreen(text("a bb ccd").with(["spans": spans]), 4, 2)
    #expect(screen.rows == ["a bb", "ccd"])
    #expect(
      [screen.marks(.bold), screen.marks(.bold, row: 1), screen.marks(.underline, row: 1)] == [
        "  ^^", "^^", "  ^",
      ])
    #expect([1, 2].map { screen.grid.link(of: screen.grid[$0, 1].style) } == [nil, "https://e.org"])
  }

  @Test func aNumberIsShownAsText() {
    #expect(rows(of: node(.text, ["text": 42]), 3) == ["42"])
  }

  @Test func wrappingFitsTheWidthAndLosesOnlyWhiteSpace() {
    var random = SeededGenerator(seed: 3)
    let pieces = [
      "a", "word", "unbreakable", " ", " ", "  ", "\n", "\r\n", "\t", "你", "❤️", "e\u{301}", "\u{200B}",
    ]
    for _ in 0..<1000 {
      let text = (0..<Int.random(in: 0...12, using: &random)).compactMap { _ in
        pieces.randomElement(using: &random)
      }.joined()
      let width = Int.random(in: 2...14, using: &random)
      let lines = text.wrapped(toCells: width)
      let shown = lines.map { String(text[bytes: $0.bytes]) }
      func ink(_ text: String) -> String { text.filter { !$0.isWhitespace && $0 != "\u{200B}" } }
      #expect(
        shown.map(\.cellWidth) == lines.map(\.width) && lines.allSatisfy { $0.width <= width },
        "\(text.quoted) \(width)")
      #expect(ink(shown.joined()) == ink(text), "\(text.quoted) \(width)")
      #expect(text.wrapped(toCells: width, limit: 2) == Array(lines.prefix(2)))
    }
  }
}
