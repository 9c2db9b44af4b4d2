/// The lines that a program printed. It borrows the bytes.
struct PrintedOutput {
  let bytes: Bytes
  /// Where each line's newline is.
  private var ends: [UInt32] = []

  init(_ bytes: Bytes) {
    self.bytes = bytes
    var start = 0
    while start < bytes.count {
      let end = bytes.offset(ofNext: .newline, from: start)
      ends.append(UInt32(truncatingIfNeeded: end))
      start = end + 1
    }
  }

  var count: Int { ends.count }

  func end(ofLine index: Int) -> Int { Int(ends[index]) }

  /// A line, without its line ending.
  subscript(index: Int) -> Bytes {
    let (start, end) = (index == 0 ? 0 : end(ofLine: index - 1) + 1, end(ofLine: index))
    return bytes.part(start..<(end > start && bytes[end - 1] == .carriageReturn ? end - 1 : end))
  }

  /// Whether blanks at the ends of lines are the program's own: it has put some after the titles or after most of
  /// several rows, or it has brought every value to the width of its title.
  func padsLastColumn(from firstRow: Int) -> Bool {
    let rows = (firstRow..<min(firstRow + 50, count)).map { text(at: $0).plainText }.filter { !$0.isEmpty }
    let titles = firstRow > 0 ? text(at: firstRow - 1).plainText : ""
    let padded = rows.filter { $0.last?.isWhitespace == true }
    if titles.last?.isWhitespace == true || padded.count > 1 && 2 * padded.count > rows.count { return true }
    let width = titles.split(separator: "  ").last?.count ?? 0
    return rows.allSatisfy { $0.utf8.count >= titles.count }
      && padded.allSatisfy {
        $0.reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count >= $0.count - width
      }
  }

  func text(at index: Int) -> Text { Text(ansi: String(decoding: self[index], as: UTF8.self)) }

  func line(at index: Int) -> PrintedLine {
    var line = PrintedLine()
    _ = read(index, into: &line, unit: .cells)
    return line
  }

  /// Puts a line's words into buffers that are used again. Returns its text too, if it has escape sequences.
  func read(_ index: Int, into line: inout PrintedLine, unit: ColumnUnit) -> Text? {
    let bytes = self[index]
    // With no early exit, the compiler can vectorize this.
    var controls: UInt8 = 0
    for byte in bytes { controls |= (byte < .space && byte != .tab) || byte == 0x7F ? 1 : 0 }
    guard controls != 0 else {
      line.read(bytes, index: index, unit: unit)
      return nil
    }
    let text = text(at: index)
    var plain = text.plainText
    plain.withUTF8 { line.read($0, index: index, unit: unit) }
    return text
  }
}
