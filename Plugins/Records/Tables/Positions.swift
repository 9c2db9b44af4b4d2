/// Divides padded lines by where their words stand under the titles.
struct Positions {
  /// What the program counted when it padded them.
  let unit: ColumnUnit
  private let layout: Layout
  /// The units that the sample could not tell from `unit`.
  private let otherUnits: [ColumnUnit]

  /// The bytes of each title in the header.
  var titles: [Range<Int>] { layout.columns.map(\.title) }

  init(header: PrintedLine, rows: [PrintedLine], rule: PrintedLine?) {
    func layout(in unit: ColumnUnit) -> Layout {
      Layout(header: header.measured(in: unit), rows: rows.map { $0.measured(in: unit) }, rule: rule)
    }
    guard ([header] + rows).contains(where: { !$0.utf8.allSatisfy(UTF8.isASCII) }) else {
      (unit, self.layout, otherUnits) = (.cells, layout(in: .cells), [.scalars, .bytes])
      return
    }
    var best = (unit: ColumnUnit.cells, layout: layout(in: .cells), cost: Int.max)
    for unit in ColumnUnit.allCases where best.cost > 0 {
      let layout = unit == .cells ? best.layout : layout(in: unit)
      let cost = rows.map { $0.measured(in: unit) }.reduce(0) {
        $0 + (layout.exactCells(of: $1) == nil ? 1 + RowMatch($1, in: layout).cost : 0)
      }
      if cost < best.cost { best = (unit, layout, cost) }
    }
    (unit, self.layout, otherUnits) = (best.unit, best.layout, [])
  }

  /// `otherwise` has a say on a line that does not fit exactly, if it gives a cell for each title.
  func makeDivider(otherwise: Divider? = nil) -> Divider {
    var (previous, isAfterBreak, usualCost) = (Int?.none, false, 0)
    return { line in
      isAfterBreak = isAfterBreak || line.index > (previous ?? line.index) + 1
      previous = line.index
      if let cells = layout.exactCells(of: line) ?? layout.cellsUnderTitles(of: line) { return cells }
      for unit in otherUnits where !line.utf8.allSatisfy(UTF8.isASCII) {
        if let cells = layout.exactCells(of: line.measured(in: unit)) { return cells }
      }
      if let cells = otherwise?(line), cells.count == layout.columns.count { return cells }
      let match = RowMatch(line, in: layout)
      if !isAfterBreak { usualCost = max(usualCost, match.cost) }
      // After a blank line, it is a row only if it fits as well as those before.
      return match.cost <= usualCost || match.isDelimited ? match.cells : nil
    }
  }
}
