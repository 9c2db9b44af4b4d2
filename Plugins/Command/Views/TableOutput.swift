internal import FacetReading
import FacetUI

/// Output as a table, whose cells keep their colours.
struct TableOutput: View {
  private let lines: [Text]
  private let table: PrintedTable

  init(_ output: String, hasHeader: Bool) {
    lines = output.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      .map { Text(ansi: String(Substring($0))) }
    table = PrintedTable(lines: lines.map(\.plainText), hasHeader: hasHeader)
  }

  var body: some View {
    Group {
      if 2 * table.rows.count(where: \.isMatched) < table.rows.count {
        ScrollView { joined(lines) }.id("output")
      } else {
        if !table.caption.isEmpty { joined(table.caption.map { lines[$0] }).color(.muted).lineLimit(3) }
        grid.id("output")
      }
      if let problem = table.problem { Text(problem).color(.warning).lineLimit(2) }
    }
  }

  private func joined(_ lines: [Text]) -> Text { lines.dropFirst().reduce(lines[0]) { $0 + Text("\n") + $1 } }

  /// Whether a column holds plain numbers alone. Between tabs an empty cell is a value, and so is no number.
  private func isNumeric(column: Int) -> Bool {
    let cells = table.rows.filter { row in
      let isBetweenTabs =
        lines[row.line].plainText.utf8.contains(UInt8(ascii: "\t"))
        && row.cells[column...].contains { !$0.text.isEmpty }
      return row.isMatched && (isBetweenTabs || !row.cells[column].text.isEmpty)
    }.map { $0.cells[column].text }
    return !cells.isEmpty
      && cells.allSatisfy { cell in
        !cell.dropLast().contains { " ,'−".contains($0) || $0.isCurrencySymbol } && Quantity(cell[...]) != nil
      }
  }

  private var grid: some View {
    let columns = table.titles.enumerated().map {
      Table.Column($1, alignment: isNumeric(column: $0) ? .end : nil)
    }
    return Table(count: table.rows.count, columns: columns) { [lines, rows = table.rows] index in
      let row = rows[index]
      for cell in row.cells {
        lines[row.line].slice(utf8: cell.bytes).color(row.isMatched ? nil : .warning).lineLimit(1)
      }
    }
  }
}
