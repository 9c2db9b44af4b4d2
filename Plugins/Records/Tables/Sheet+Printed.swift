extension Sheet {
  /// So many stray rows, if they are most, show that the output is no table.
  private static let strayLimit = 2_000

  /// Finds the table in what a program printed, in UTF-8 and perhaps with colours.
  init(printed bytes: [UInt8], header: Header) {
    self.init()
    bytes.withUnsafeBufferPointer { bytes in
      let output = PrintedOutput(bytes)
      if case .line(let number) = header, number > output.count {
        if !bytes.isEmpty { warnings = [Self.missingHeader] }
        return
      }
      let table = PrintedTable(output, header: header)
      (titles, caption, warnings) = (
        table.titles, table.caption.map(output.text), table.doubt.map { [$0] } ?? []
      )
      takeRows(of: table, in: output)
    }
    findTotal()
  }

  private mutating func takeRows(of table: PrintedTable, in output: PrintedOutput) {
    var writer = SheetWriter(width: titles.count, sourceSize: output.bytes.count)
    var (line, firstStray, isLastRemark) = (PrintedLine(), 0, false)
    let divide = table.makeDivider()
    let isFlush = table.firstRow > 0 && output[table.firstRow - 1].first?.isBlank == false
    let keepsBlanks = !output.padsLastColumn(from: table.firstRow)
    for index in table.firstRow..<output.count {
      let styled = output.read(index, into: &line, unit: table.unit)
      guard table.isRow(line) else { continue }
      let divided = divide(line)
      var cells = divided ?? [line.words.bytes]
      if cells.count > PrintedTable.columnLimit {
        let last = PrintedTable.columnLimit - 1
        cells[last...] = [cells[last].lowerBound..<line.words.bytes.upperBound]
      }
      if keepsBlanks, cells.count == titles.count, let last = cells.last, !last.isEmpty {
        // A file called `x ` is not the file `x`, and an action must get the one that was chosen.
        let isAlone = cells.count == 1 && isFlush && !line.isNumeric(line.words[0])
        cells[cells.count - 1] = (isAlone ? 0 : last.lowerBound)..<line.utf8.count
      }
      do {
        guard strayRows.count < max(Self.strayLimit, writer.rowCount * 2 / 3) else {
          throw FacetError(.invalid, "most lines are no rows")
        }
        try writer.startRow(width: cells.count, endingAt: output.end(ofLine: index))
      } catch {
        warnings.append("reading stopped at line \(index + 1), as \(FacetError(error).message)")
        break
      }
      if let styled {
        for column in cells.indices { writer.add(styled.slice(utf8: cells[column]), to: column) }
      } else {
        line.utf8.withUnsafeBufferPointer {
          for column in cells.indices { writer.add($0.part(cells[column]), to: column) }
        }
      }
      isLastRemark = divided == nil && line.phrases.count == 1
      guard divided == nil else { continue }
      if strayRows.isEmpty { firstStray = index }
      strayRows.insert(writer.rowCount - 1)
    }
    columns = writer.columns
    titles += repeatElement("", count: columns.count - titles.count)
    // A closing remark, such as a count of the rows, is no mistake.
    if isLastRemark, strayRows.count == 1, rowCount > 1 {
      totalRows.formUnion(exchange(&strayRows, with: []))
    }
    guard !strayRows.isEmpty else { return }
    let subject = strayRows.count == 1 ? "does" : "and \(strayRows.count - 1) more do"
    let advice =
      3 * strayRows.count > rowCount && rowCount > 2 ? "; if those are wrong, set `header` to their line" : ""
    warnings.insert("line \(firstStray + 1) \(subject) not line up with the titles\(advice)", at: 0)
  }
}
