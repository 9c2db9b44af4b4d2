import Testing

@testable import FacetMarkdown

struct DocumentTests {
  private static let lines = [
    "", "", "", "", "# Title", "words *and* more", "Ünï", "- item", "  inside", "1. one", "2. two", "> quote",
    "```",
    "~~~", "    code", "<!--", "-->", "<pre>", "</pre>", "<div>", "a | b", "--- | ---", "---", "===",
    "- [x] done",
    "<!-- note -->", "  ```", "key: value",
  ]

  private func nodes(of document: Document) -> [Node] {
    (0..<document.count).map { ViewTree(document[$0]).root }
  }

  @Test(arguments: 0..<40 as Range<UInt64>) func aTextInPiecesReadsAsItDoesWhole(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let text = (0..<120).compactMap { _ in Self.lines.randomElement(using: &random) }
      .joined(separator: seed.isMultiple(of: 4) ? "\r\n" : "\n")
    #expect(
      nodes(of: Document(text, pieceSize: 1 + Int(seed))) == nodes(of: Document(text, pieceSize: 1 << 20)))
  }

  @Test func aDefinitionCountsInEveryPiece() {
    let text = "See [this].\n\n" + String(repeating: "More.\n\n", count: 20) + "[this]: https://example.test"
    let first = nodes(of: Document(text, pieceSize: 8))[0]
    #expect(first.props["text"] == "See this.")
  }

  @Test func aVeryLongParagraphIsDividedBetweenWordsAndALongListIsNot() {
    let paragraph = nodes(of: Document(String(repeating: "some words ", count: 20_000)))
    let words = paragraph.flatMap {
      ($0.first { $0.kind == .text }?.props["text"]?.string ?? "").split(separator: " ")
    }
    #expect(paragraph.count > 2)
    #expect(words.count == 40_000)
    #expect(Set(words) == ["some", "words"])
    #expect(Document(String(repeating: "- some words in an item of a list\n", count: 4_000)).count == 4_000)
  }
}
