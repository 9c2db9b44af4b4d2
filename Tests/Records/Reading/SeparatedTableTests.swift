import FacetKernel
import Testing

@testable import FacetRecords

struct SeparatedTableTests {
  private func read(_ text: String, isTabbed: Bool = false) throws -> [[String]] {
    let table = try SeparatedTable(Array(text.utf8), isTabbed: isTabbed)
    #expect(table.problem == nil)
    return [table.titles] + table.rows
  }

  @Test(arguments: [
    "name,price\n\"tea, green\",2\nmilk,\"1,5\"",
    "\u{FEFF}name,price\r\n\"tea, green\",2\r\nmilk,\"1,5\"\r\n",
    "name,price\r\"tea, green\",2\rmilk,\"1,5\"\r",
    "name;price\ntea, green;2\nmilk;1,5\n",
    "sep=;\r\nname;price\r\ntea, green;2\r\nmilk;1,5\r\n",
    "name\tprice\ntea, green\t2\nmilk\t1,5\n",
    "\"name\",\"price\"\n\"tea, green\",\"2\"\n\"milk\",\"1,5\"\n",
    "name , price\n \"tea, green\" , 2\nmilk , \"1,5\"\n",
    "Prices;;\n;;\nname;price;\n\ntea, green;2;\n;;\nmilk;1,5;\n;;\n",
  ])
  func aFileReadsTheSameHoweverItWasSaved(text: String) throws {
    #expect(try read(text) == [["name", "price"], ["tea, green", "2"], ["milk", "1,5"]])
  }

  @Test func quotesHoldQuotesAndLineBreaks() throws {
    #expect(
      try read("a,b\r\n\"x \"\"y\"\"\r\nz\",5\" nail\r\n") == [["a", "b"], ["x \"y\"\nz", "5\" nail"]])
    #expect(try read("a\tb\n\"open\tx\n\"so\" what\ty", isTabbed: true).last == ["\"so\" what", "y"])
  }

  @Test func aListIsOneColumnWhateverItsValuesHold() throws {
    #expect(try read("name\na;b\nc\nd") == [["name"], ["a;b"], ["c"], ["d"]])
  }

  @Test func aDoubtNamesItsLine() throws {
    #expect(
      try SeparatedTable(Array("a,b\n\"1\n\",2\n3,4,5\n6,7".utf8)).problem
        == "line 4 has 3 values, and line 1 has 2")
    #expect(
      try SeparatedTable(Array("a,b\n1,".utf8) + [0xE9]).problem?.hasPrefix("line 2 is not UTF-8") == true)
    let open = #expect(throws: SeparatedTable.Failure.self) {
      try SeparatedTable(Array("a,b\n1,\"2\n3,4".utf8))
    }
    #expect(open?.message == "the quote that opens a value on line 2 is not closed")
    let wide = #expect(throws: SeparatedTable.Failure.self) { try SeparatedTable([0xFF, 0xFE, 97, 0]) }
    #expect(wide?.message.contains("UTF-16") == true)
  }

  @Test func whatIsWrittenByTheStandardIsReadBack() throws {
    var random = SeededGenerator(seed: 4180)
    let pieces = ["a", "é", "1", ",", ";", "\"", "\n", " ", "\t", "|"]
    for _ in 0..<300 {
      let width = Int.random(in: 2...5, using: &random)
      let rows = (0..<Int.random(in: 1...6, using: &random)).map { _ in
        (0..<width).map { _ in (0..<3).compactMap { _ in pieces.randomElement(using: &random) }.joined() }
      }
      let all = [(0..<width).map { "t\($0)" }] + rows
      let separator = Bool.random(using: &random) ? "," : ";"
      let text = all.map {
        $0.map { "\"\($0.replacing("\"", with: "\"\""))\"" }.joined(separator: separator) + "\r\n"
      }
      #expect(try read(text.joined()) == all)
    }
  }

  @Test func anyBytesGiveATableOrAMessage() {
    var random = SeededGenerator(seed: 1)
    for _ in 0..<2_000 {
      let bytes = (0..<20).compactMap { _ in Array("a,;\t\"\r\n #".utf8).randomElement(using: &random) }
      guard let table = try? SeparatedTable(bytes, isTabbed: Bool.random(using: &random)) else { continue }
      #expect(table.rows.allSatisfy { $0.count == table.titles.count })
    }
  }
}
