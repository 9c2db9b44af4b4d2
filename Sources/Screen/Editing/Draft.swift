/// A text with a cursor in it.
struct Draft {
  private(set) var text: String
  /// An offset in the text's UTF-8, between two graphemes.
  private(set) var cursor: Int

  init(_ text: String = "") { (self.text, cursor) = (text, text.utf8.count) }

  var end: Int { text.utf8.count }

  /// Goes to an offset, or on to the end of the grapheme that it falls in.
  mutating func move(to offset: Int) {
    cursor = offset.clamped(0, end)
    guard cursor < end, String.Index(text.index(atByte: cursor), within: text) == nil else { return }
    cursor = self.offset(of: text.index(after: text.index(atByte: cursor)))
  }

  /// Leaves the cursor after the new part.
  mutating func replace(_ bytes: Range<Int>, with new: String) {
    text = String(text[bytes: 0..<bytes.lowerBound]) + new + text[bytes: bytes.upperBound..<end]
    move(to: bytes.lowerBound + new.utf8.count)
  }

  /// Takes the text that a feature made of this one. The cursor stays after the same start, if that was kept,
  /// and else as far from the end as it was.
  mutating func rebase(onto new: String) {
    let keepsStart = cursor < end && new.utf8.starts(with: text.utf8.prefix(cursor))
    let offset = keepsStart ? cursor : new.utf8.count - (end - cursor)
    text = new
    move(to: offset)
  }

  // MARK: Places near the cursor

  private var index: String.Index { text.index(atByte: cursor) }

  private func offset(of index: String.Index) -> Int { text.utf8.distance(from: text.startIndex, to: index) }

  var previous: Int { cursor == 0 ? 0 : offset(of: text.index(before: index)) }

  var next: Int { cursor == end ? end : offset(of: text.index(after: index)) }

  var paragraphStart: Int { text.withBytes { $0[..<cursor].lastIndex(of: 0x0A) }.map { $0 + 1 } ?? 0 }

  var paragraphEnd: Int { text.paragraphEnd(from: cursor) }

  func wordStart(_ isInWord: (Character) -> Bool) -> Int {
    let rest = text[..<index].reversed().drop { !isInWord($0) }.drop(while: isInWord)
    return offset(of: rest.startIndex.base)
  }

  /// The word that the cursor is in, or else the character after it.
  func word(_ isInWord: (Character) -> Bool) -> Range<Int> {
    guard let character = text[index...].first, !character.isNewline else { return cursor..<cursor }
    guard isInWord(character) else { return cursor..<next }
    return offset(of: text[..<index].reversed().drop(while: isInWord).startIndex.base)..<wordEnd(isInWord)
  }

  func wordEnd(_ isInWord: (Character) -> Bool) -> Int {
    offset(of: text[index...].drop { !isInWord($0) }.drop(while: isInWord).startIndex)
  }
}
