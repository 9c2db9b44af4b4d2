/// One row of wrapped text.
struct TextLine: Equatable {
  /// Offsets in the text's UTF-8. The line break, or the spaces at which it wrapped, come after them.
  let bytes: Range<Int>
  let width: Int
}

extension String {
  /// Its first `limit` lines, and always one. They break at line breaks, after spaces and beside wide
  /// characters, and inside a word only if that is wider than a whole line.
  func wrapped(toCells width: Int, limit: Int = .max) -> [TextLine] {
    withBytes { utf8 in
      var lines: [TextLine] = []
      var next: Int? = 0
      while let start = next, lines.count < Swift.max(1, limit) {
        let found = line(from: start, in: utf8, width: width)
        lines.append(found.line)
        next = found.next
      }
      return lines
    }
  }

  private func line(from start: Int, in utf8: UnsafeBufferPointer<UInt8>, width: Int) -> (
    line: TextLine, next: Int?
  ) {
    let run = utf8.plainRun(from: start, limit: width)
    if start + run == utf8.count { return (TextLine(bytes: start..<utf8.count, width: run), nil) }

    var (offset, column) = (start, 0)
    /// The line so far, without trailing spaces; and with as many of them as fit.
    var (words, whole) = (TextLine(bytes: start..<start, width: 0), TextLine(bytes: start..<start, width: 0))
    var lastBreak: (line: TextLine, next: Int?)?
    var mayBreak = false
    while offset < utf8.count {
      let grapheme = Grapheme(in: self, utf8: utf8, at: offset, column: column)
      if grapheme.content == .lineBreak { return (whole, grapheme.bytes.upperBound) }
      let isSpace = grapheme.isSpace
      if !isSpace, grapheme.width > 0 {
        if !words.bytes.isEmpty, mayBreak || grapheme.width == 2 { lastBreak = (words, offset) }
        if column + grapheme.width > width, column > 0 { return lastBreak ?? (whole, offset) }
      }
      (offset, column) = (grapheme.bytes.upperBound, column + grapheme.width)
      mayBreak = isSpace || grapheme.width == 2
      let line = TextLine(bytes: start..<offset, width: column)
      if !isSpace, grapheme.width > 0 { words = line }
      if column <= width || words == line { whole = line }
    }
    return (whole, nil)
  }

  /// Where the paragraph that holds an offset ends, before its line break.
  func paragraphEnd(from offset: Int) -> Int {
    withBytes { utf8 in
      guard let end = utf8[offset...].firstIndex(of: 0x0A) else { return utf8.count }
      return end > offset && utf8[end - 1] == 0x0D ? end - 1 : end
    }
  }
}

/// Wraps a text again only when asked for another width, or for more lines.
struct LineCache {
  private var kept: (width: Int, limit: Int, lines: [TextLine])?

  /// At least the first `limit` lines, if the text has so many.
  mutating func lines(of text: String, width: Int, limit: Int = .max) -> [TextLine] {
    if let kept, kept.width == width, kept.limit >= limit { return kept.lines }
    let lines = text.wrapped(toCells: width, limit: limit)
    kept = (width, limit, lines)
    return lines
  }
}
