import FacetKernel

/// A Markdown file of the checkout.
package struct MarkdownPage: Sendable {
  /// What stands between two fences.
  package struct Block: Sendable {
    /// The page, and the line of the opening fence.
    package let place: String
    package let language: String
    /// The file that a `<!-- from: … -->` line above the block names.
    package let source: String?
    package let lines: [String]

    package var text: String { lines.asLines }
  }

  package let text: String
  package let blocks: [Block]

  /// Reads the page at a path from the project's root.
  package init(_ path: String) throws {
    text = try Project.text(at: Project.path(path))
    let lines = text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map {
      String(Substring($0))
    }
    let fences = lines.indices.filter { lines[$0].hasPrefix("```") }
    blocks = stride(from: 1, to: fences.count, by: 2).map { number in
      let (opening, closing) = (fences[number - 1], fences[number])
      return Block(
        place: "\(path):\(opening + 1)", language: String(lines[opening].dropFirst(3)),
        source: lines[..<opening].last?.wholeMatch(of: /<!-- from: (\S+) -->/).map { String($0.1) },
        lines: Array(lines[opening + 1..<closing]))
    }
  }

  package func blocks(in language: String) -> [Block] { blocks.filter { $0.language == language } }
}
