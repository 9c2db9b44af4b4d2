extension Sheet {
  /// Reads CSV or TSV in UTF-8. With no `separator`, the lines tell which it is.
  init(separated bytes: [UInt8], separator: UInt8?, header: Header) throws(FacetError) {
    let table: SeparatedTable
    do { table = try SeparatedTable(bytes, isTabbed: separator == .tab, hasHeader: header != .none) } catch {
      throw FacetError(.invalid, error.message)
    }
    self.init(
      titles: table.titles,
      columns: table.titles.indices.map { column in Cells(texts: table.rows.lazy.map { $0[column] }) },
      caption: table.caption.map { Text($0) }, warnings: table.problem.map { [$0] } ?? [])
  }
}
