import Testing

@testable import FacetUI

struct TextDocumentTests {
  private func rows(of document: TextDocument) -> [String] {
    var rows: [String] = []
    document.tree.forEachRow(in: 0..<document.tree.counts.rows) { rows.append($0) }
    return rows
  }

  @Test func linesAreFoundByNumberAndOffset() {
    let document = TextDocument("é\r\n\nlast")
    #expect((0...4).map(document.range(ofLine:)) == [0..<2, 0..<2, 4..<4, 5..<9, 5..<9])
    #expect([-1, 3, 4, 5, 99].map(document.lineNumber(at:)) == [1, 1, 2, 3, 3])
    #expect(
      document.lineCount == 3 && document[1..<99] == "é\r\n\nlast" && document[Int.min..<Int.max].count == 7)
  }

  @Test func itIsCodedAsItsText() throws {
    #expect(try Value(encoding: TextDocument("a\nb")) == "a\nb")
    #expect(try Value.string("a\nb").decoded() == TextDocument("a\nb"))
    #expect(TextDocument("é") != TextDocument("e\u{301}") && TextDocument("ab") != TextDocument("ba"))
  }

  @Test(arguments: ["👨‍👩‍👧", "e\u{301}", "你", "word ", #""key":1,"#]) func aLongLineIsDividedBetweenCharacters(
    _ part: String
  ) {
    let text = "x" + String(repeating: part, count: 2_000)
    let rows = rows(of: TextDocument(text))
    #expect(rows.count > 1 && rows.allSatisfy { $0.utf8.count <= String.rowLimit + 2 })
    #expect(rows.map(\.count).reduce(0, +) == text.count && rows.joined() == text)
  }

  @Test func oneEndlessCharacterIsDividedToo() {
    let text = "e" + String(repeating: "\u{301}", count: 5_000)
    #expect(rows(of: TextDocument(text)).count == 5 && TextDocument(text).text == text)
  }

  @Test(arguments: 0..<4 as Range<UInt64>) func anyEditsGiveWhatTheyGiveAnArray(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let parts = [
      "", "a", "\n", "\r", "\r\n", "你", String(repeating: "é", count: 1_500),
      String(repeating: "l\n", count: 700),
    ]
    var (document, bytes) = (TextDocument(), [UInt8]())
    for _ in 0..<120 {
      let earlier = document
      let start = document.scalarStart(at: .random(in: 0...bytes.count, using: &random))
      let end = document.scalarStart(
        at: start + (try #require([0, 0, 1, 3, 40, 3_000].randomElement(using: &random))))
      let text = try #require(parts.randomElement(using: &random))
      document.apply(TextDocument.Edit(replacing: start..<end, with: text))
      bytes.replaceSubrange(start..<end, with: text.utf8)
      try #require(Array(document.text.utf8) == bytes)
      #expect(rows(of: document).dropLast().allSatisfy { $0.ending > 0 || $0.utf8.count > 0 })
      var undone = document
      if let edit = document.edit(toward: earlier) {
        #expect(edit.end - edit.start <= text.utf8.count)
        undone.apply(edit)
      }
      #expect(undone.text.hasSameBytes(as: earlier.text) && undone == earlier)
    }
    #expect(document.lineCount == bytes.count { $0 == 0x0A } + 1)
  }

  @Test func anEditCopiesOnlyOnePathOfTheTree() {
    func nodes(_ tree: RowTree) -> [ObjectIdentifier] {
      [ObjectIdentifier(tree)] + tree.children.flatMap(nodes)
    }
    let before = TextDocument(String(repeating: "line\n", count: 40_000))
    var after = before
    after.apply(TextDocument.Edit(replacing: 100_001..<100_001, with: "x"))
    #expect(Set(nodes(after.tree)).subtracting(nodes(before.tree)).count == 4)
  }
}
