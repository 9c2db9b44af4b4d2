/// What a column holds, which gives each of its cells an amount, an order and a look.
public enum ColumnType: String, Codable, CaseIterable, Sendable {
  case text, number, percent, bytes, duration, time, version, address
}

extension ColumnType {
  /// Whether its cells can be readings.
  var isNumeric: Bool { [.number, .percent, .bytes, .duration].contains(self) }

  /// The type that the most of some cells fit, if over half do. Of equals, `earlier` is kept.
  init(fitting sample: [String], earlier: ColumnType?, _ conventions: AmountReader.Conventions) {
    let cells = sample.filter { !$0.isEmpty && !NumberLine.isMissingMark($0[...]) }
    guard !cells.isEmpty else {
      self = earlier ?? .text
      return
    }
    let candidates =
      [earlier].compactMap(\.self) + [.time, .percent, .bytes, .duration, .number, .address, .version]
    var best = (type: ColumnType.text, count: cells.count / 2)
    for type in candidates where best.count < cells.count {
      let count = type.fitCount(among: cells, isExpected: type == earlier, conventions)
      if count > best.count { best = (type, count) }
    }
    self = best.type
  }

  /// Bare numbers would fit several types, so each of those needs a cell with a unit of its own, unless `isExpected`.
  private func fitCount(among cells: [String], isExpected: Bool, _ conventions: AmountReader.Conventions)
    -> Int
  {
    var reader = AmountReader(self, conventions)
    let count = cells.count { text in
      text.withBytes { cell in
        switch self {
        case .address: SortKey.address(cell) != nil
        case .version: Self.isVersion(cell)
        default:
          reader.amount(of: cell) != nil || reader.evidence.doubtfulMark != nil || reader.times.isInDoubt
        }
      }
    }
    return isExpected || reader.evidence.hasOwnUnit || ![.percent, .bytes, .duration].contains(self)
      ? count : 0
  }

  private static func isVersion(_ cell: Bytes) -> Bool {
    var text = ByteScanner(cell)
    _ = text.take(text: "v")
    return text.takeInteger() != nil && text.take(".") && text.takeInteger() != nil && !cell.contains(.space)
  }
}
