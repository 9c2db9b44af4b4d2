import FacetKernel
import FacetUI
import Testing

@testable import FacetRecords

struct SeparatedTableTests {
  private func sheet(_ text: String, separator: UInt8? = nil, header: Sheet.Header = .found) throws -> Sheet {
    try Sheet(separated: Array(text.utf8).decodedText(), separator: separator, header: header)
  }

  private func read(_ text: String, separator: UInt8? = nil, header: Sheet.Header = .found) throws
    -> [[String]]
  {
    let table = try sheet(text, separator: separator, header: header)
    #expect(table.warnings == [])
    return table.grid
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
    "Prices\nname;price\ntea, green;2\nmilk;1,5\n",
    "Prices, in euros\n\nname;price\ntea, green;2\nmilk;1,5\n",
    "# made today, by hand, at home\nname,price\n\"tea, green\",2\nmilk,\"1,5\"",
    "name,price\n,€\n\"tea, green\",2\nmilk,\"1,5\"",
    "name, price\n\"tea, green\", 2\nmilk,\"1,5\"\n",
    "name | price\ntea, green | 2\nmilk | 1,5\n",
  ])
  func aFileReadsTheSameHoweverItWasSaved(text: String) throws {
    #expect(try read(text) == [["name", "price"], ["tea, green", "2"], ["milk", "1,5"]])
  }

  @Test func quotesHoldQuotesAndLineBreaks() throws {
    #expect(
      try read("a,b\r\n\"x \"\"y\"\"\r\nz\",5\" nail\r\n") == [["a", "b"], ["x \"y\"\nz", "5\" nail"]])
    #expect(try read("a\tb\n\"open\tx\n\"so\" what\ty", separator: .tab).last == ["\"so\" what", "y"])
  }

  @Test func aListIsOneColumnWhateverItsValuesHold() throws {
    #expect(try read("name\na;b\nc\nd") == [["name"], ["a;b"], ["c"], ["d"]])
  }

  @Test func aListThatCouldBeATableSaysWhichSettingDecides() throws {
    let text = "tags\nred;green\nsmall;light\n"
    #expect(try sheet(text).grid == [["tags"], ["red;green"], ["small;light"]])
    #expect(try sheet(text).warnings == ["read as one column; if “;” divides the values, set `header: 2`"])
    #expect(try read(text, header: .line(2)) == [["red", "green"], ["small", "light"]])
    #expect(try read(text, separator: .comma) == [["tags"], ["red;green"], ["small;light"]])
    #expect(
      try sheet("a,b;c\nd,e;f").warnings == [
        "“;” was taken to divide the values, but “,” could; set `separator`"
      ])
  }

  @Test func commasWhereTabsWerePromisedArePointedOut() throws {
    #expect(
      try sheet("a,b\n1,2", separator: .tab).warnings == [
        "there are no tabs; if “,” divides the values, set `format: csv`"
      ])
  }

  @Test func theSeparatorSpeaksForADecimalMark() throws {
    #expect(try read("Preis\n1,5\n2,75\n3") == [["Preis"], ["1,5"], ["2,75"], ["3"]])
    let marks = try ["a;b\n1;2", "a,b\n1,2", "a\tb\n1\t2", "a\n1,500", "a\n1.500"].map {
      try sheet($0).decimalMark
    }
    #expect(marks == [.comma, .point, nil, nil, .point])
  }

  @Test(arguments: [
    [["a", "", ""], ["1", "2", "3"], ["4", "5", "6"]], [["", "a", "b"], ["x", "1", "2"]],
    [["a", "b", ""], ["x", "y", "z"], ["p", "q", "r"]], [["name", "2023", "2024"], ["x", "1", "2"]],
    [["name", "tags"], ["a", "x;y;z"], ["b", "p;q;r"]],
    [["id", "name"], ["1", "notes"], ["2", " notes "]],
    [["name", "n"], ["", "n/a"], ["a", "10"]],
  ])
  func validCSVKeepsItsHeaderAndItsCells(grid: [[String]]) throws {
    #expect(try read(grid.map { $0.joined(separator: ",") }.joined(separator: "\n")) == grid)
  }

  @Test func linesThatAreNoRecordsAreSetApart() throws {
    let table = try sheet("Report,2024-01-05,\n,,\nName,N,Heat\n,-,[°C]\na,10,1\nb,20,2\nTotal,30,\n")
    #expect(table.captionLines == ["Report 2024-01-05"])
    #expect(
      table.grid == [["Name", "N", "Heat"], ["a", "10", "1"], ["b", "20", "2"], ["Total", "30", ""]])
    #expect(table.units == [2: "°C"] && table.totalRows == [2])
    #expect(try sheet("Firm,N\nShell,10\nBP,20\nTotal,25").totalRows == [])
    #expect(try sheet("Firm,N\nShell,10\nBP,20\nEni,30").totalRows == [])
  }

  @Test func theHeaderMayBeNamedOrAbsent() throws {
    #expect(try read("\"open, and\na,b\n1,2", header: .line(2)) == [["a", "b"], ["1", "2"]])
    #expect(try read("a,b\n1,2", header: .none) == [["", ""], ["a", "b"], ["1", "2"]])
    #expect(throws: FacetError(.invalid, Sheet.missingHeader)) { try sheet("a,b\n", header: .line(2)) }
  }

  @Test func aCellKeepsItsColour() throws {
    let table = try sheet("a,b\nx,\u{1B}[31mdown\u{1B}[0m")
    #expect(table.grid == [["a", "b"], ["x", "down"]])
    #expect(table.columns[1].styled == [0: Text(ansi: "\u{1B}[31mdown")])
  }

  @Test func aDoubtNamesItsLine() throws {
    #expect(try sheet("a,b\n\"1\n\",2\n3,4,5\n6,7").warnings == ["line 4 has 3 values, and line 1 has 2"])
    #expect(throws: FacetError(.invalid, "the quote that opens a value on line 2 is not closed")) {
      try sheet("a,b\n1,\"2\n3,4")
    }
    #expect(#expect(throws: FacetError.self) { try sheet("a\0,\0") }?.message.contains("`encoding`") == true)
  }

  @Test func aShapeThatWouldOutgrowItsSourceIsRefused() {
    let tall = String(repeating: "a,b\n", count: 20_000) + String(repeating: "x,", count: 1_000)
    for text in [tall, "a,b\n" + String(repeating: ",", count: 20_000)] {
      #expect(#expect(throws: FacetError.self) { try sheet(text) }?.code == .tooLarge)
    }
  }

  @Test func aCancelledReadingStops() async {
    let reading = Task {
      withUnsafeCurrentTask { $0?.cancel() }
      return #expect(throws: FacetError.self) { try sheet("a,b\n1,2") }?.code
    }
    #expect(await reading.value == .cancelled)
  }

  /// Titles, and rows that each have something in their first cell.
  private func grid(of pieces: [String], rows: Int, using random: inout SeededGenerator) -> [[String]] {
    let width = Int.random(in: 2...5, using: &random)
    return [(0..<width).map { "t\($0)" }]
      + (0..<Int.random(in: 1...rows, using: &random)).map { _ in
        (0..<width).map { column in
          (0..<Int.random(in: 0...12, using: &random)).compactMap { _ in pieces.randomElement(using: &random)
          }
          .joined() + (column == 0 ? "x" : "")
        }
      }
  }

  @Test(arguments: [",", ";"]) func whatIsWrittenByTheStandardIsReadBack(separator: Character) throws {
    var random = SeededGenerator(seed: 4180)
    for round in 0..<300 {
      let pieces = ["a", "é", "1", ",", ";", "\"", "\n", " ", "\t", "|"]
      let all = grid(of: pieces, rows: round == 0 ? 3_000 : 6, using: &random)
      let text = all.map { row in
        row.map { cell in
          let isQuoted = round % 2 == 0 || cell.contains { [separator, "\"", "\n"].contains($0) }
          return isQuoted ? "\"\(cell.replacing("\"", with: "\"\""))\"" : cell
        }.joined(separator: String(separator)) + (round % 3 == 0 ? "\r\n" : "\n")
      }.joined()
      #expect(try read(text) == all, "\(text.debugDescription)")
    }
  }

  @Test func quotesNeverJoinTheLinesThatAProgramPrinted() throws {
    var random = SeededGenerator(seed: 9)
    for _ in 0..<300 {
      // One quote to a cell, so that no cell is enclosed by its own.
      let all = grid(of: ["a", " "], rows: 8, using: &random).enumerated().map { index, row in
        row.map { index == 0 ? $0 : [$0, "\"" + $0, $0 + "\""].randomElement(using: &random) ?? "" }
      }
      let text = all.map { $0.joined(separator: "\t") }.joined(separator: "\n")
      #expect(try read(text, separator: .tab) == all, "\(text.debugDescription)")
    }
  }

  @Test func aSpreadsheetsTSVMayHoldLineBreaksAndTabs() throws {
    #expect(
      try read("a\t\"b\nc\"\td\n\"1\t2\"\t3\t4\n5\t6\t\"7\n8\"", separator: .tab) == [
        ["a", "b\nc", "d"], ["1\t2", "3", "4"], ["5", "6", "7\n8"],
      ])
  }

  @Test func anyBytesGiveATableOrAMessage() {
    var random = SeededGenerator(seed: 1)
    for round in 0..<6_000 {
      let bytes = (0..<20).compactMap { _ in
        Array("a1,;\t\"\r\n #%\u{1B}é".utf8).randomElement(using: &random)
      }
      let header = [Sheet.Header.found, .none, .line(2)][round % 3]
      let printed = Sheet(printed: bytes, header: header)
      for table in [
        printed, try? Sheet(separated: bytes, separator: round % 2 == 0 ? .tab : nil, header: header),
      ] {
        guard let table else { continue }
        #expect(table.columns.map(\.count) == table.titles.map { _ in table.rowCount })
      }
    }
  }
}
