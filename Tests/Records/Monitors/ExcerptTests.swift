import FacetUI
import Testing

@testable import FacetRecords

struct ExcerptTests {
  @Test func longOutputIsCutAndCounted() {
    let excerpt = Excerpt(Array((1...2_500).map { "\($0)\n" }.joined().utf8))
    #expect(excerpt.text.hasSuffix("\n2000") && excerpt.omittedLines == 500)
    #expect(Excerpt(Array(repeating: 120, count: 300_000)).text.utf8.count == 256 << 10)
  }

  @Test(arguments: 0..<10 as Range<UInt64>) func theStartOfLongJSONIsThatOfTheWholeIndented(seed: UInt64)
    throws
  {
    var random = SeededGenerator(seed: seed)
    func value(depth: Int) -> Value {
      guard depth > 0 else { return [[], [:], 1, "a\nb"].randomElement(using: &random) ?? .null }
      let parts = (0..<Int.random(in: 1...14, using: &random)).map { ("k\($0)", value(depth: depth - 1)) }
      return Bool.random(using: &random) ? .array(parts.map(\.1)) : .object(Value.Object(parts))
    }
    let json = value(depth: 4)
    let whole = Excerpt(Array(try #require(TextDocument(indentingJSON: json.json)).text.utf8))
    #expect(Excerpt(indenting: json).text == whole.text)
    #expect(Excerpt(indenting: json).omittedLines == whole.omittedLines)
  }

  @Test func noLimitCutsANumber() {
    let lines = Array(
      String(repeating: String(repeating: "x", count: 200) + " 123456789\n", count: 1_500).utf8)
    let table = Excerpt(lines, for: .table)
    #expect(
      table.text.hasSuffix(" 123456789") && table.text.utf8.count <= 256 << 10)
    let series = Excerpt(Array(String(repeating: "123456789 ", count: 30_000).utf8), for: .sparkline)
    #expect(series.text.hasPrefix("123456789 "))
    #expect(Excerpt(Array("a 10\nb 2".utf8), for: .gauge, isCutShort: true).text == "a 10")
  }

  @Test func aLongProgressReportKeepsItsEnd() {
    let report = String(repeating: "working\r", count: 40_000) + "done\r\nbye\n"
    #expect(Text(ansi: Excerpt(Array(report.utf8)).text).plainText == "done\nbye")
  }
}
