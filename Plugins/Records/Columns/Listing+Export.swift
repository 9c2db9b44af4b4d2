/// How a table's rows are written out.
public enum ExportFormat: String, Codable, CaseIterable, Sendable {
  case csv, json

  /// Reads its name.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    let name = try container.decode(String.self)
    guard let format = Self(rawValue: name) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "expected csv or json, not “\(name)”")
    }
    self = format
  }
}

extension Listing {
  /// Its rows in order, with each cell as its source gave it.
  func exported(as format: ExportFormat) -> [UInt8] {
    let columns = records.fields.filter { !$0.isHidden }
    var output: [UInt8] = []
    switch format {
    case .json:
      var taken = Set(columns.map(\.name))
      let keys = columns.map { column in
        guard column.name != column.title, !column.title.isEmpty else { return column.name }
        return (2...).lazy.map { "\(column.title)_\($0)" }.first { taken.insert($0).inserted } ?? column.name
      }
      .map { Value.string($0).json + ":" }
      let areNumbers = columns.map { !records.isFromJSON && $0.holdsJSONNumbers }
      output += "[".utf8
      for position in 0..<count {
        output += (position == 0 ? "\n{" : ",\n{").utf8
        for (index, column) in columns.enumerated() {
          let value = column.cells.value(at: row(at: position))
          let number = areNumbers[index] ? value.string.map { $0.isEmpty ? "null" : $0 } : nil
          output += ((index == 0 ? "" : ",") + keys[index] + (number ?? value.json)).utf8
        }
        output += "}".utf8
      }
      output += "\n]\n".utf8
    case .csv:
      for position in -1..<count {
        for (index, column) in columns.enumerated() {
          if index > 0 { output.append(UInt8(ascii: ",")) }
          if position < 0 {
            (column.title.isEmpty ? column.name : column.title).withBytes { Self.append($0, to: &output) }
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

extension Column {
  /// Whether JSON can spell each cell as a number just as it was printed, which it cannot `007` or `1,5`.
  fileprivate var holdsJSONNumbers: Bool {
    guard type.isNumeric else { return false }
    return (0..<count).allSatisfy { row in
      cells.withCell(at: row) { cell in
        var text = ByteScanner(cell)
        func takeDigits() -> Bool {
          let start = text.offset
          while text.peek().isDigit { text.offset += 1 }
          return text.offset > start
        }
        _ = text.take("-")
        guard text.take("0") || takeDigits(), !text.take(".") || takeDigits() else { return cell.isEmpty }
        guard text.take(text: "e") else { return text.isAtEnd }
        return (text.take("+") || text.take("-")) && takeDigits() && text.isAtEnd
      }
    }
  }
}
