extension Sheet {
  private static let totalWords: Set<Substring> = [
    "total", "totals", "sum", "summe", "gesamt", "insgesamt", "totale", "totaal", "suma", "итого", "合计", "合計",
  ]

  /// Marks the last row as a total if it says that it is one, and a column does add up to it. A record may well
  /// be called Total, and must then still be judged.
  mutating func findTotal() {
    let last = rowCount - 1
    guard last > 0 else { return }
    let isCalledSo = columns.contains { column in
      let words = column.text(at: last).prefix(32).lowercased().split { !$0.isLetter }
      return words.count <= 2 && words.contains(where: Self.totalWords.contains)
    }
    guard isCalledSo else { return }
    let addsUp = columns.contains { column in
      guard let total = amount(in: column, at: last), total != 0 else { return false }
      let sum = (0..<last).reduce(0) { $0 + (amount(in: column, at: $1) ?? 0) }
      // The parts may have been rounded.
      return abs(sum - total) <= abs(total) / 200
    }
    if addsUp { totalRows = [last] }
  }

  /// A cell's digits as a number, whatever groups them or stands around them.
  private func amount(in column: Cells, at row: Int) -> Double? {
    let mark = decimalMark == .comma ? UInt8.comma : UInt8(ascii: ".")
    let kept = column.bytes[column.range(at: row)].filter {
      $0.isDigit || $0 == mark || $0 == UInt8(ascii: "-")
    }
    return Double(String(decoding: kept.map { $0 == mark ? UInt8(ascii: ".") : $0 }, as: UTF8.self))
  }
}
