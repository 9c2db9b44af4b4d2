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

  /// Whether blanks at the ends of lines are a program's own: it has put some after the titles, or after most of
  /// several rows, or has brought all rows to one length.
  func padsLastColumn(from firstRow: Int) -> Bool {
    let rows = (firstRow..<min(firstRow + 50, count)).map { text(at: $0).plainText }.filter { !$0.isEmpty }
    let title = firstRow > 0 ? text(at: firstRow - 1).plainText : ""
    let padded = rows.count { $0.last?.isWhitespace == true }
    return title.last?.isWhitespace == true
      || title.first?.isWhitespace == true && !title.drop(while: \.isWhitespace).contains(" ")
      || padded > 1 && (2 * padded > rows.count || Set(rows.map(\.count)).count == 1)
      || rows.allSatisfy { $0.count == title.count }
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
