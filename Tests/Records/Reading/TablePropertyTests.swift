import FacetKernel
import FacetUI
import Testing

@testable import FacetRecords

/// Formats random tables as common tools do, and reads them back.
struct TablePropertyTests {
  private struct Dice {
    var generator: SeededGenerator

    mutating func roll(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }

    mutating func word(_ lengths: ClosedRange<Int>, from letters: String = "abcdefgh") -> String {
      String((0..<roll(lengths)).compactMap { _ in letters.randomElement(using: &generator) })
    }

    /// Titles and values of several words, wide characters and empty cells.
    mutating func table(rows: ClosedRange<Int> = 1...8, words: Int = 3) -> [[String]] {
      let titles = (0..<roll(2...7)).map { _ in word(2...8, from: "ABCD") + (roll(0...3) == 0 ? " ID" : "") }
      return [titles]
        + (0..<roll(rows)).map { _ in
          titles.indices.map { column in
            (0..<roll((column == 0 ? 1 : 0)...words)).map { _ in word(1...7, from: "abcdefgé東") }.joined(
              separator: " ")
          }
        }
    }

    /// Numbers in the odd columns and words in the even ones. The first row's values are short.
    mutating func tableOfWords(hasGaps: Bool) -> [[String]] {
      let titles = (0..<roll(2...7)).map { _ in word(3...8, from: "ABCD") }
      return [titles]
        + (0..<roll(4...8)).map { row in
          titles.indices.map { column in
            if hasGaps, row > 0, column > 0, roll(0...5) == 0 { return "" }
            return word(row == 0 ? 1...2 : 1...9, from: column % 2 == 1 ? "123456789" : "abcdefgh")
          }
        }
    }
  }

  private func format(
    _ table: [[String]], widthsOf sized: [[String]]? = nil, gap: Int, alignsNumbers: Bool = false,
    measure: (String) -> Int
  ) -> String {
    let widths = table[0].indices.map { column in (sized ?? table).map { measure($0[column]) }.max() ?? 0 }
    return table.map { row in
      row.enumerated().map { column, cell in
        let padding = String(repeating: " ", count: max(0, widths[column] - measure(cell)))
        return alignsNumbers && column % 2 == 1 ? padding + cell : cell + padding
      }.joined(separator: String(repeating: " ", count: gap))
    }.joined(separator: "\n")
  }

  private func check(
    seed: UInt64, times: Int = 150, _ make: (inout Dice) -> (table: [[String]], text: String)
  ) {
    var dice = Dice(generator: SeededGenerator(seed: seed))
    for _ in 0..<times {
      let (table, text) = make(&dice)
      #expect(Sheet(printed: text).grid == table, "\n\(text)")
    }
  }

  @Test func columnPadsToCells() {
    check(seed: 1) { dice in
      let table = dice.table()
      return (table, format(table, gap: 2, measure: CellWidth.of(text:)))
    }
  }

  @Test func tabwriterPadsToScalars() {
    check(seed: 2) { dice in
      let table = dice.table()
      return (table, format(table, gap: 3, measure: \.unicodeScalars.count))
    }
  }

  @Test func aCellMayHaveAnyNumberOfWords() {
    check(seed: 6) { dice in
      let table = dice.table(words: 30)
      return (table, format(table, gap: 3, measure: \.unicodeScalars.count))
    }
  }

  @Test func linesBeyondTheSampleAreReadAlike() {
    check(seed: 7, times: 4) { dice in
      let table = dice.table(rows: 1_100...1_500)
      return (table, format(table, gap: 2, measure: CellWidth.of(text:)))
    }
  }

  @Test func printfPadsToBytesWithOneSpaceBetween() {
    check(seed: 3) { dice in
      let table = dice.tableOfWords(hasGaps: true)
      return (table, format(table, gap: 1, alignsNumbers: true, measure: \.utf8.count))
    }
  }

  @Test func printfLetsALongValuePushItsLine() {
    check(seed: 4) { dice in
      let sized = dice.tableOfWords(hasGaps: false)
      var table = sized
      let column = dice.roll(0...sized[0].count - 1)
      table[2][column] = dice.word(10...18, from: column % 2 == 1 ? "9" : "z")
      return (table, format(table, widthsOf: sized, gap: 1, alignsNumbers: true, measure: \.utf8.count))
    }
  }

  @Test func noTextTrapsOrLosesAWord() {
    var dice = Dice(generator: SeededGenerator(seed: 5))
    for _ in 0..<2_000 {
      let text = dice.word(0...60, from: "     \t\n\nAab12,.%é東")
      let table = Sheet(printed: text, header: dice.roll(0...3) > 0 ? .found : .none)
      let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
      let kept = table.captionLines + table.grid.joined()
      #expect(
        kept.joined().filter { !$0.isWhitespace } == text.filter { !$0.isWhitespace },
        "\(text.debugDescription)")
      #expect(
        Reading.lines(of: text).count <= lines.count
          && Series(text).values.allSatisfy { $0?.isFinite ?? true })
    }
  }
}
