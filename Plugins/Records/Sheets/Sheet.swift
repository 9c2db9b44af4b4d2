/// The table in an answer, whatever its format, before any setting has picked from it.
struct Sheet: Sendable {
  /// The setting `header`.
  enum Header: Equatable, Sendable {
    /// No line names the columns.
    case none
    /// One does, and is found by its looks.
    case found
    /// The number of the line that does, from 1.
    case line(Int)
  }

  /// One for each column. It is empty where a column has none.
  var titles: [String] = []
  /// All have the same number of cells.
  var columns: [Cells] = []
  /// The types that the source has declared, by column.
  var types: [Int: ColumnType] = [:]
  /// The units that a row under the titles has given, by column.
  var units: [Int: String] = [:]
  /// The decimal mark that the file's separator speaks for, where its numbers leave that open.
  var decimalMark: DecimalMark?
  /// The lines above the header.
  var caption: [Text] = []
  /// What may have been misread.
  var warnings: [String] = []
  /// The rows of a printed table that are in no column.
  var strayRows: Set<Int> = []
  /// The rows that sum others up. They are shown, but are not judged.
  var totalRows: Set<Int> = []

  var rowCount: Int { columns.first?.count ?? 0 }
}

extension Sheet.Header: Decodable {
  init(from decoder: any Decoder) throws {
    let value = try Value(from: decoder)
    let text = value.string ?? value.json
    if let line = Int(text), line > 0 {
      self = .line(line)
    } else if let isThere = Bool(text) {
      self = isThere ? .found : .none
    } else {
      throw FacetError(.invalid, "'header' must be true, false or the number of a line, not “\(text)”")
    }
  }
}
