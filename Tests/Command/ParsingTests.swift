import FacetUI
import Testing

@testable import FacetCommand

struct ParsingTests {
  @Test(arguments: [
    ("web-1   Running   4 (2m ago)", ["web-1", "Running", "4 (2m ago)"]), ("a b\tc", ["a b", "c"]),
    ("a\t\tc", ["a", "", "c"]), ("\tb", ["", "b"]), ("  1  你好 \t x \r", ["1", "你好", "x"]),
  ])
  func columnsSplitOnTabsOrTwoSpaces(line: String, cells: [String]) {
    #expect(Cells(line + "\n \n").rows.map { $0.map(\.plainText) } == [cells])
  }

  @Test func aCellKeepsItsColour() {
    #expect(
      Cells("\u{1B}[31ma  b\u{1B}[0m  c").rows == [[Text("a").color(.red), Text("b").color(.red), Text("c")]])
  }

  @Test(
    arguments: [
      ("42", Reading(value: 42, text: "42")),
      ("sda1: 87%", Reading(label: "sda1", value: 87, total: 100, text: "87%")),
      ("3/10 tests", Reading(label: "tests", value: 3, total: 10, text: "3/10")),
      ("-1.5°C", Reading(value: -1.5, text: "-1.5°C")),
      ("12:30 5eur,", Reading(label: "12:30", value: 5, text: "5eur")),
      ("1,5", nil), ("2026-01-02", nil), ("1e999", nil), ("nan", nil), ("-", nil),
    ] as [(String, Reading?)])
  func aNumberIsReadRightOrNotAtAll(line: String, reading: Reading?) {
    #expect(Reading.lines(of: line).first == reading)
  }

  @Test func longOutputIsCutAndCounted() {
    let excerpt = Excerpt(Array((1...2_500).map { "\($0)\n" }.joined().utf8))
    #expect(excerpt.text.hasSuffix("\n2000") && excerpt.omittedLines == 500)
    #expect(Excerpt(Array(repeating: 120, count: 300_000)).text.utf8.count == 256 << 10)
  }

  @Test func aLongProgressReportKeepsItsEnd() {
    let report = String(repeating: "working\r", count: 40_000) + "done\r\nbye\n"
    #expect(Text(ansi: Excerpt(Array(report.utf8)).text).plainText == "done\nbye")
  }
}
