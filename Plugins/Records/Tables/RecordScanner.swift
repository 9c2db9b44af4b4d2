/// Takes the records of CSV or TSV one at a time.
struct RecordScanner {
  struct Record {
    /// The number of the line on which it starts.
    let line: Int
    let values: [String]

    /// How many values it has, less the empty ones at its end.
    var usedCount: Int { values.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0 }
  }

  private static let quote = UInt8(ascii: "\"")
  private static let newline = UInt8(ascii: "\n")
  private static let carriageReturn = UInt8(ascii: "\r")

  var separator = UInt8(ascii: ",")
  /// Whether a value so far has started with a quote that does not enclose it.
  private(set) var hasStrayQuote = false

  private let bytes: [UInt8]
  /// Spreadsheets quote the values of TSV, but programs do not: there a stray quote is text.
  private let isTabbed: Bool
  private var offset: Int
  private var line = 1

  init(_ bytes: [UInt8], isTabbed: Bool) {
    (self.bytes, self.isTabbed) = (bytes, isTabbed)
    offset = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
  }

  /// Reads a first line such as `sep=;`, which Excel obeys.
  mutating func takeDeclaredSeparator() -> UInt8? {
    guard bytes[offset...].starts(with: "sep=".utf8), offset + 5 < bytes.count, isLineBreak(bytes[offset + 5])
    else {
      return nil
    }
    offset += 5
    return bytes[offset - 1]
  }

  /// The next record that has a value.
  mutating func next() throws(SeparatedTable.Failure) -> Record? {
    while offset < bytes.count {
      let start = line
      var values = [try value()]
      while take(separator) { values.append(try value()) }
      _ = take(Self.carriageReturn)
      _ = take(Self.newline)
      line += 1
      if values.contains(where: { !$0.isEmpty }) { return Record(line: start, values: values) }
    }
    return nil
  }

  private func isLineBreak(_ byte: UInt8) -> Bool { byte == Self.newline || byte == Self.carriageReturn }

  private var isAtEndOfValue: Bool {
    offset == bytes.count || bytes[offset] == separator || isLineBreak(bytes[offset])
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard offset < bytes.count, bytes[offset] == byte else { return false }
    offset += 1
    return true
  }

  private mutating func skipBlanks() {
    while !isAtEndOfValue, bytes[offset].isBlank { offset += 1 }
  }

  private mutating func value() throws(SeparatedTable.Failure) -> String {
    skipBlanks()
    let start = (offset: offset, line: line)
    if take(Self.quote) {
      let text = quotedText()
      skipBlanks()
      if let text, isAtEndOfValue { return text }
      hasStrayQuote = true
      guard isTabbed || (text != nil && line == start.line) else {
        throw SeparatedTable.Failure(
          message: "the quote that opens a value on line \(start.line) is not closed")
      }
      (offset, line) = start
    }
    while !isAtEndOfValue { offset += 1 }
    var end = offset
    while end > start.offset, bytes[end - 1].isBlank { end -= 1 }
    return String(decoding: bytes[start.offset..<end], as: UTF8.self)
  }

  /// Reads up to the closing quote, if there is one. Every kind of line break becomes a line feed.
  private mutating func quotedText() -> String? {
    var text: [UInt8] = []
    while offset < bytes.count {
      let byte = bytes[offset]
      offset += 1
      if byte == Self.quote, !take(Self.quote) { return String(decoding: text, as: UTF8.self) }
      if byte == Self.carriageReturn { _ = take(Self.newline) }
      if isLineBreak(byte) { line += 1 }
      text.append(isLineBreak(byte) ? Self.newline : byte)
    }
    return nil
  }
}
