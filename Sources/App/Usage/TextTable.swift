/// Rows of text in aligned columns.
struct TextTable {
  let rows: [[String]]
  var indent = 0

  /// A title with the rows under it, or nothing if there are none.
  static func section(_ title: String, _ rows: [[String]]) -> String {
    rows.isEmpty ? "" : "\(title):\n" + TextTable(rows: rows, indent: 2).text
  }

  var text: String {
    let rows = rows.map { $0.map(\.printable) }
    let columns = rows.map(\.count).max() ?? 0
    let widths = (0..<columns).map { column in
      rows.compactMap { $0.dropFirst(column).first?.count }.max() ?? 0
    }
    let lines = rows.map { row in
      let cells = zip(row, widths).filter { $1 > 0 }.map {
        $0 + String(repeating: " ", count: $1 - $0.count + 2)
      }
      var line = String(repeating: " ", count: indent) + cells.joined()
      while line.last == " " { line.removeLast() }
      return line
    }
    return lines.joined(separator: "\n")
  }
}
