/// Divides padded lines by where their words stand under the titles of the first.
enum Positions {
  static func divide(_ lines: [PrintedLine], rule: PrintedLine?) -> Division {
    var best = divide(lines, rule: rule, measure: .cells)
    guard lines.contains(where: { !$0.utf8.allSatisfy(UTF8.isASCII) }) else { return best.division }
    for measure in ColumnUnit.allCases.dropFirst() where best.cost > 0 {
      let other = divide(lines, rule: rule, measure: measure)
      if other.cost < best.cost { best = other }
    }
    return best.division
  }

  private static func divide(_ lines: [PrintedLine], rule: PrintedLine?, measure: ColumnUnit) -> (
    division: Division, cost: Int
  ) {
    let header = lines[0].measured(in: measure)
    let rows = lines.dropFirst().map { $0.measured(in: measure) }
    // What follows a blank line may be a legend or another table, so it has no say in where the columns are.
    let firstBreak = rows.indices.dropFirst().first { rows[$0].index > rows[$0 - 1].index + 1 } ?? rows.count
    let layout = Layout(header: header, rows: Array(rows[..<firstBreak]), rule: rule)
    let matches = rows.map { RowMatch($0, in: layout) }
    // And it is a row only if it fits as well as those before.
    let usualCost = matches[..<firstBreak].map(\.cost).max() ?? 0
    var cells = matches.enumerated().map {
      $0 < firstBreak || $1.cost <= usualCost || $1.isDelimited ? $1.cells : nil
    }
    // A closing remark, such as a count of the rows, is no mistake.
    if rows.count > 1, cells.firstIndex(of: nil) == rows.count - 1, let last = rows.last,
      last.phrases.count == 1
    {
      cells[rows.count - 1] = last.fields
    }
    let division = [layout.columns.map(\.title)] + cells
    return (division, matches.reduce(0) { $0 + $1.cost })
  }
}
