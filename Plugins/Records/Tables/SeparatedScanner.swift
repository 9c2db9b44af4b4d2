/// Finds the cells of CSV or TSV, one record at a time: by RFC 4180, and as spreadsheets and programs write them.
struct SeparatedScanner {
  struct Cell {
    /// Without its quotes.
    var range: Range<Int>
    var isQuoted = false
    /// Whether it holds a doubled quote or a carriage return, and so cannot be copied as it stands.
    var isEscaped = false
  }

  /// As many as a spreadsheet has.
  static let columnLimit = 16_384

  let bytes: Bytes
  /// With none, a line is one cell.
  var separator: UInt8?
  /// Whether the blanks around a cell only pad it.
  var isPadded = false
  /// How many cells a record should have, once that is known.
  var width: Int?

  private(set) var offset = 0
  /// The number of the line that `offset` is in.
  private(set) var line = 1
  /// Those of the latest record.
  private(set) var cells: [Cell] = []
  /// How many of them there are, less the blank ones at the end.
  private(set) var usedCount = 0
  /// Whether a cell so far has started with a quote that does not enclose it.
  private(set) var hasStrayQuote = false

  init(_ bytes: Bytes) { self.bytes = bytes }

  var isAtEnd: Bool { offset == bytes.count }

  /// Takes a line as it stands, whatever quotes it has.
  mutating func takeLine() -> Bytes {
    let start = offset
    offset = bytes.offset(ofBreakOr: .newline, from: start)
    defer { endLine() }
    return bytes.part(start..<offset)
  }

  mutating func takeRecord() throws(FacetError) {
    cells.removeAll(keepingCapacity: true)
    let (stop, recordStart) = (separator ?? .newline, offset)
    while true {
      var start = offset
      while start < bytes.count, bytes[start] == .space, stop != .tab, stop != .space { start += 1 }
      if start < bytes.count, bytes[start] == .quote,
        let cell = try quotedCell(at: start, inRecordAt: recordStart)
      {
        cells.append(cell)
      } else {
        let range = offset..<bytes.offset(ofBreakOr: stop, from: offset)
        cells.append(Cell(range: isPadded ? bytes.trimming(range) : range))
        offset = range.upperBound
      }
      guard offset < bytes.count, !bytes[offset].isLineBreak else { break }
      offset += 1
      guard cells.count < Self.columnLimit else {
        throw FacetError(.tooLarge, "line \(line) has more than \(Self.columnLimit) values")
      }
    }
    usedCount = cells.count
    while usedCount > 0, isBlank(cells[usedCount - 1]) { usedCount -= 1 }
    endLine()
  }

  /// Writes a cell with one quote for each two, and a line feed for every kind of line break.
  func unescape(_ cell: Cell, into text: inout [UInt8]) {
    text.removeAll(keepingCapacity: true)
    var index = cell.range.lowerBound
    while index < cell.range.upperBound {
      let byte = bytes[index]
      text.append(byte == .carriageReturn ? .newline : byte)
      let isPair =
        cell.isEscaped && (byte == .quote || byte == .carriageReturn && bytes[index + 1] == .newline)
      index += isPair ? 2 : 1
    }
  }

  private func isBlank(_ cell: Cell) -> Bool {
    cell.isQuoted ? cell.range.isEmpty : bytes[cell.range].allSatisfy(\.isBlank)
  }

  private mutating func endLine() {
    if offset < bytes.count, bytes[offset] == .carriageReturn { offset += 1 }
    if offset < bytes.count, bytes[offset] == .newline { offset += 1 }
    line += 1
  }

  /// Takes the cell that a quote opens. Returns `nil` if the quote is only text.
  @inline(__always)
  private mutating func quotedCell(at opening: Int, inRecordAt recordStart: Int) throws(FacetError) -> Cell? {
    var (closing, breaks, isEscaped) = (opening, 0, false)
    while true {
      closing = bytes.offset(ofBreakOr: .quote, from: closing + 1)
      guard closing < bytes.count else { break }
      let next = closing + 1 < bytes.count ? bytes[closing + 1] : 0
      if bytes[closing] == .quote {
        guard next == .quote else { break }
        (closing, isEscaped) = (closing + 1, true)
      } else {
        isEscaped = isEscaped || bytes[closing] == .carriageReturn
        if bytes[closing] == .newline || next != .newline { breaks += 1 }
      }
    }
    var end = closing + 1
    while end < bytes.count, bytes[end] == .space, separator != .tab, separator != .space { end += 1 }
    let isEnclosed =
      end == bytes.count || end < bytes.count && (bytes[end] == separator || bytes[end].isLineBreak)
    if isEnclosed, separator != .tab || !joinsWholeCells(opening..<closing, inRecordAt: recordStart) {
      (offset, line) = (end, line + breaks)
      return Cell(range: opening + 1..<closing, isQuoted: true, isEscaped: isEscaped)
    }
    hasStrayQuote = true
    guard separator == .tab || opening > offset || closing < bytes.count && breaks == 0 else {
      throw FacetError(.invalid, "the quote that opens a value on line \(line) is not closed")
    }
    return nil
  }

  /// Spreadsheets quote the cells of TSV, but programs do not. So quotes are text where the lines that they start
  /// and end in have the right number of tabs as they stand.
  private func joinsWholeCells(_ quoted: Range<Int>, inRecordAt recordStart: Int) -> Bool {
    guard bytes.offset(ofBreakOr: .tab, from: quoted.lowerBound) < quoted.upperBound else { return false }
    let counts = [quoted.lowerBound, quoted.upperBound].map { offset in
      let start = bytes[recordStart..<offset].lastIndex(where: \.isLineBreak) ?? recordStart
      return 1 + bytes[start..<bytes.offset(ofBreakOr: .newline, from: offset)].count { $0 == .tab }
    }
    guard let width else {
      return counts[0] == counts[1] && bytes[quoted].contains(.tab)
        && bytes[quoted].contains(where: \.isLineBreak)
    }
    return counts == [width, width]
  }
}
