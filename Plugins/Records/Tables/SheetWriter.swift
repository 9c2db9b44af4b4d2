/// Fills a sheet's columns a row at a time. A short row is padded, and a long one adds columns.
struct SheetWriter {
  /// A table may have this many cells however few bytes its source has.
  private static let freeCells = 10_000_000
  /// After so many rows, their size foretells that of the rest.
  private static let foretellingRows = 1_024

  private(set) var columns: [Cells]
  private(set) var rowCount = 0
  private let sourceSize: Int

  init(width: Int, sourceSize: Int) {
    (columns, self.sourceSize) = (Array(repeating: Cells(), count: width), sourceSize)
  }

  /// Makes room for a row, each of whose first `width` cells must then be added. `offset` is where the row ends
  /// in the source.
  mutating func startRow(width: Int, endingAt offset: Int) throws(FacetError) {
    // Each cell that was written has a separator, so only padding can outnumber the bytes.
    guard (rowCount + 1) * max(width, columns.count) <= Self.freeCells + offset else {
      throw FacetError(
        .tooLarge, "the table has \(max(width, columns.count)) columns, which most of its lines lack")
    }
    if rowCount.isMultiple(of: Self.foretellingRows) {
      guard !Task.isCancelled else { throw FacetError(.cancelled, "the table is no longer wanted") }
      if rowCount == Self.foretellingRows { reserve(times: 1.25 * Double(sourceSize) / Double(offset)) }
    }
    while columns.count < width {
      columns.append(Cells(bytes: [], ends: Array(repeating: 0, count: rowCount)))
    }
    for column in width..<columns.count { columns[column].append(EmptyCollection()) }
    rowCount += 1
  }

  @inline(__always)
  mutating func add(_ cell: Bytes, to column: Int) { columns[column].append(cell) }

  mutating func add(_ cell: Text, to column: Int) {
    let plain = cell.plainText
    if !plain.isEmpty, cell != Text(plain) { columns[column].styled[rowCount - 1] = cell }
    columns[column].append(plain.utf8)
  }

  /// Room that is never written to takes no memory, whereas a buffer that grows is copied.
  private mutating func reserve(times factor: Double) {
    let rows = min(Int(Double(rowCount) * factor), (Self.freeCells + sourceSize) / max(columns.count, 1))
    for column in columns.indices {
      columns[column].reserveCapacity(rows: rows, bytes: Int(Double(columns[column].bytes.count) * factor))
    }
  }
}
