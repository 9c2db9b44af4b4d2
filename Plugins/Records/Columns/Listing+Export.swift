/// How a table's rows are written out.
public enum ExportFormat: String, Codable, CaseIterable, Sendable {
  case csv, json
}

extension Listing {
  /// Its rows in order, with each cell as its source gave it.
  func exported(as format: ExportFormat) -> [UInt8] {
    let columns = records.fields.filter { !$0.isHidden }
    var output: [UInt8] = []
    switch format {
    case .json:
      output += "[".utf8
      for position in 0..<count {
        let members = columns.map { ($0.name, $0.cells.value(at: row(at: position))) }
        output += ((position == 0 ? "\n" : ",\n") + Value.object(Value.Object(members)).json).utf8
      }
      output += "\n]\n".utf8
    case .csv:
      for position in -1..<count {
        for (index, column) in columns.enumerated() {
          if index > 0 { output.append(UInt8(ascii: ",")) }
          if position < 0 {
            column.name.withBytes { Self.append($0, to: &output) }
          } else if case let row = row(at: position), column.cells.kind(at: row) != .null {
            column.cells.withCell(at: row) { Self.append($0, quotesEmpty: records.showsNull, to: &output) }
          }
        }
        output += "\r\n".utf8
      }
    }
    return output
  }

  /// A spreadsheet would run what starts as a formula does, so that gets an apostrophe, unless it is just a number.
  private static func append(_ cell: Bytes, quotesEmpty: Bool = false, to output: inout [UInt8]) {
    var text = ByteScanner(cell)
    while text.take(" ") {}
    let isFormula =
      "=+-@\t\r\n".utf8.contains(text.peek())
      && !(Numeral(taking: &text) != nil && (text.isAtEnd || text.take("%") && text.isAtEnd))
    let needsQuotes = cell.contains { $0 < 48 && ",\"\r\n\t".utf8.contains($0) || $0 == UInt8(ascii: ";") }
    guard isFormula || needsQuotes || cell.isEmpty && quotesEmpty else {
      output += cell
      return
    }
    output += (isFormula ? "\"'" : "\"").utf8
    for byte in cell { output += repeatElement(byte, count: byte == UInt8(ascii: "\"") ? 2 : 1) }
    output.append(UInt8(ascii: "\""))
  }
}
