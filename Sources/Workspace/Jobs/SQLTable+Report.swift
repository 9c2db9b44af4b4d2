extension SQL.Table {
  private static let reportedRowLimit = 1_000

  /// A job's output: the rows that came back, and as its last line what was done.
  var report: String {
    func text(_ cell: Value) -> String { cell.isNull ? "NULL" : (cell.string ?? cell.json).printable }
    func counted(_ count: Int) -> String { "\(count) \(count == 1 ? "row" : "rows")" }
    let lines = rows.prefix(Self.reportedRowLimit).map { row in
      zip(columns, row).map { "\($0.name.printable): \(text($1))" }.joined(separator: ", ")
    }
    let summary =
      changed.map { "\(counted($0)) changed" }
      ?? (columns.isEmpty || rows.count == 1 ? nil : "\(counted(rows.count)) returned")
    return (lines + (summary.map { [$0] } ?? [])).map { $0 + "\n" }.joined()
  }
}
