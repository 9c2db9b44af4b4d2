extension Sheet {
  /// Finds the table in what a program printed, in UTF-8 and perhaps with colours.
  init(printed bytes: [UInt8], header: Header) {
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      .map { Text(ansi: String(decoding: $0, as: UTF8.self)) }
    let table = PrintedTable(lines: lines.map(\.plainText), hasHeader: header != .none)
    var columns = table.titles.indices.map { column in
      Cells(texts: table.rows.lazy.map { $0.cells[column].text })
    }
    for (index, row) in table.rows.enumerated() where lines[row.line] != Text(lines[row.line].plainText) {
      for column in columns.indices {
        columns[column].styled[index] = lines[row.line].slice(utf8: row.cells[column].bytes)
      }
    }
    self.init(
      titles: table.titles, columns: columns, caption: table.caption.map { lines[$0] },
      warnings: table.problem.map { [$0] } ?? [],
      strayRows: Set(table.rows.indices.filter { !table.rows[$0].isMatched }))
  }
}
