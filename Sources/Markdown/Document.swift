/// A text's blocks. A long one is parsed in pieces, of which only those lately in view are kept, since cmark's tree
/// takes a hundred times the room of its text.
final class Document: Sendable {
  private struct Piece {
    let bytes: Range<Int>
    let firstBlock: Int
  }

  /// A piece may end in a paragraph that is longer than this, as cmark's time grows with the square of its length.
  private static let longParagraph = 32 << 10
  private static let keptPieces = 4

  let count: Int

  private let text: [UInt8]
  private let front: [Block]
  private let pieces: [Piece]
  /// The latest last.
  private let kept = Locked<[(piece: Int, blocks: [Block])]>([])

  init(_ source: String, pieceSize: Int = 32 << 10) {
    let matter = FrontMatter(in: source)
    let text = Array((matter?.body ?? source).utf8)
    front = matter.map(BlockReader.blocks) ?? []
    var (pieces, start, count) = ([Piece](), 0, front.count)
    // The definition of a link or a footnote counts throughout the text.
    let isDivisible = !zip(text, text.dropFirst()).contains {
      $0 == UInt8(ascii: "]") && $1 == UInt8(ascii: ":")
    }
    while isDivisible, let next = Self.nextPiece(of: text, from: start, size: pieceSize) {
      pieces.append(Piece(bytes: start..<next.end, firstBlock: count))
      (start, count) = (next.end, count + next.blockCount)
    }
    let last = Self.blocks(in: text[start...], continues: count > 0)
    kept.withLock { $0 = [(pieces.count, last)] }
    (self.text, self.count) = (text, count + last.count)
    self.pieces = pieces + [Piece(bytes: start..<text.count, firstBlock: count)]
  }

  subscript(index: Int) -> Block {
    guard index >= front.count else { return front[index] }
    let number = pieces.partitionIndex { $0.firstBlock > index } - 1
    let piece = pieces[number]
    return kept.withLock { kept in
      let blocks =
        kept.first { $0.piece == number }?.blocks
        ?? Self.blocks(in: text[piece.bytes], continues: piece.firstBlock > 0)
      if kept.last?.piece != number {
        kept = kept.filter { $0.piece != number }.suffix(Self.keptPieces - 1) + [(number, blocks)]
      }
      return blocks[index - piece.firstBlock]
    }
  }

  private static func blocks(in text: ArraySlice<UInt8>, continues: Bool) -> [Block] {
    Syntax.parse(String(decoding: text, as: UTF8.self)) {
      BlockReader.blocks(in: $0, continues: continues, isCounting: false)
    } ?? []
  }

  /// Where a piece of about `size` bytes can end without changing what any of the text means, unless none can.
  private static func nextPiece(of text: [UInt8], from start: Int, size: Int) -> (end: Int, blockCount: Int)?
  {
    var from = start + size
    while from < text.count {
      let reach = min(from + max(longParagraph, from - start), text.count)
      let gap = (from..<reach).first { text.beginsBlock(at: $0) }
      let word = reach < text.count ? (reach..<text.count).first { text.beginsWord(at: $0) } : nil
      guard let end = gap ?? word else { return nil }
      if let count = blockCount(of: text[start..<end], endsInParagraph: gap == nil) { return (end, count) }
      from = end + (end - start)
    }
    return nil
  }

  /// It is `nil` if a heading after the text would be none, as in a block of code that is still open.
  private static func blockCount(of text: ArraySlice<UInt8>, endsInParagraph: Bool) -> Int? {
    Syntax.parse(String(decoding: text, as: UTF8.self) + (endsInParagraph ? "\n\n#" : "#")) { root in
      guard let heading = root.lastChild, heading.kind == "heading" else { return nil }
      if endsInParagraph {
        guard let last = heading.previousSibling, last.kind == "paragraph",
          last.spans.text.utf8.count > longParagraph / 4
        else { return nil }
      }
      return BlockReader.blocks(in: root, continues: false, isCounting: true).count - 1
    }
  }
}

extension [UInt8] {
  /// Whether a line begins there that follows an empty one, and that no list or quote can go on with.
  fileprivate func beginsBlock(at index: Int) -> Bool {
    guard index > 0, self[index - 1] == 0x0A, isLetter(at: index) || self[index] == UInt8(ascii: "#") else {
      return false
    }
    return self[..<(index - 1)].dropLast(index > 1 && self[index - 2] == 0x0D ? 1 : 0).last == 0x0A
  }

  fileprivate func beginsWord(at index: Int) -> Bool { self[index - 1] <= 0x20 && isLetter(at: index) }

  /// Any character beyond ASCII counts, but for those from U+F000 on: cmark drops a byte order mark at the start.
  private func isLetter(at index: Int) -> Bool {
    (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self[index] | 0x20)
      || (0xC3..<0xEF).contains(self[index])
  }
}
