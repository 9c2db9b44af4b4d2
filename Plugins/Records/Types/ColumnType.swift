/// What a column holds, which gives each of its cells an amount, an order and a look.
public enum ColumnType: String, Codable, CaseIterable, Sendable {
  case text, number, percent, bytes, duration, time, version, address
}

extension ColumnType {
  /// Whether its cells can be readings.
  var isNumeric: Bool { [.number, .percent, .bytes, .duration].contains(self) }

  /// The type that the most of the cells in `rows` fit, if over half do. Of equals, `earlier` is kept.
  ///
  /// With `share`, a smaller part than half will do.
  init(
    fitting cells: Cells, in rows: [Int], earlier: ColumnType?, share: Double = 0.5,
    _ conventions: AmountReader.Conventions
  ) {
    let rows = rows.filter { !cells.withCell(at: $0, Self.isMissing) }
    guard !rows.isEmpty else {
      self = earlier ?? .text
      return
    }
    let candidates =
      [earlier].compactMap(\.self) + [.time, .percent, .bytes, .duration, .number, .address, .version]
    var best = (type: ColumnType.text, count: Int(Double(rows.count) * share))
    for type in candidates where best.count < rows.count {
      var (reader, misses) = (AmountReader(type, conventions), 0)
      for row in rows where !cells.withCell(at: row, { type.fits($0, &reader) }) {
        misses += 1
        if rows.count - misses <= best.count { break }
      }
      // Bare numbers would fit several types, so each of those needs a cell with a unit of its own.
      let isShown =
        type == earlier || reader.evidence.hasOwnUnit || ![.percent, .bytes, .duration].contains(type)
      if isShown, rows.count - misses > best.count { best = (type, rows.count - misses) }
    }
    self = best.type
  }

  /// Whether a cell is empty, or stands where a value is missing.
  static func isMissing(_ cell: Bytes) -> Bool {
    cell.isEmpty
      || cell.count < 10 && !cell.contains(where: \.isDigit)
        && NumberLine.isMissingMark(String(decoding: cell, as: UTF8.self)[...])
  }

  private func fits(_ cell: Bytes, _ reader: inout AmountReader) -> Bool {
    switch self {
    case .address: SortKey.address(cell) != nil
    case .version: Self.isVersion(cell)
    default: reader.amount(of: cell) != nil || reader.evidence.doubtfulMark != nil || reader.times.isInDoubt
    }
  }

  private static func isVersion(_ cell: Bytes) -> Bool {
    var text = ByteScanner(cell)
    _ = text.take(text: "v")
    let hasEpoch = text.takeEpoch() != nil
    return text.takeInteger() != nil
      && (hasEpoch && text.peek() != UInt8(ascii: ":") || text.take(".") && text.peek().isDigit)
      && !cell.contains(.space)
  }
}
