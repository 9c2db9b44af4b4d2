/// The table in what a program printed.
///
///     let table = PrintedTable(lines: ["NAME   PORTS   STATE", "job            down"])
///     table.rows[0].cells.map(\.text)  // ["job", "", "down"]
struct PrintedTable: Sendable {
  /// One value of a row.
  struct Cell: Sendable {
    /// The value, without the blanks around it.
    let text: String
    /// Where it is in its line's UTF-8, so that the caller can keep its colours.
    let bytes: Range<Int>
  }

  /// A line below the header.
  struct Row: Sendable {
    /// The index of its line.
    let line: Int
    /// One for each title.
    let cells: [Cell]
    /// Whether it is known which value is under which title. If not, the first cell holds the whole line.
    let isMatched: Bool
  }

  /// The last of so many columns holds the rest of a line.
  static let columnLimit = 64

  /// The indices of the lines above the header.
  let caption: [Int]
  /// One for each column. It is empty where a column has none.
  let titles: [String]
  /// Blank lines and rules are no rows.
  let rows: [Row]

  /// Finds the table in lines that have no escape sequences.
  init(lines texts: [String], hasHeader: Bool = true) {
    let all = texts.enumerated().map { PrintedLine($1, index: $0) }
    let lines = all.filter { !$0.words.isEmpty && !$0.isRule }
    let position = hasHeader ? Header.position(in: lines, among: all) : 0
    let isUntitled = hasHeader && position == 0 && Header.isAbsent(from: lines)
    let (start, hasHeader) = isUntitled ? (1, false) : (position, hasHeader)
    let body = Array(lines.dropFirst(start))
    let rule = body.first.flatMap { header in all.dropFirst(header.index + 1).first }.flatMap {
      $0.isRule ? $0 : nil
    }
    var divided =
      (isUntitled ? Gutters.divideAtEvery(body) : nil) ?? Delimiters.divide(body, hasHeader: hasHeader)
      ?? (hasHeader ? Positions.divide(body, rule: rule) : Gutters.divide(body))
    let count = min(divided.map { $0?.count ?? 1 }.max() ?? 0, Self.columnLimit)
    var rows = body.indices.map { Row(body[$0], cells: divided[$0].take(), count: count) }
    caption = lines.prefix(start).map(\.index)
    titles =
      hasHeader && !rows.isEmpty ? rows.removeFirst().cells.map(\.text) : Array(repeating: "", count: count)
    self.rows = rows
  }

  /// Why some rows have no columns, if any have none.
  var problem: String? {
    let unmatched = rows.filter { !$0.isMatched }
    guard let first = unmatched.first else { return nil }
    let subject = unmatched.count == 1 ? "does" : "and \(unmatched.count - 1) more do"
    return "line \(first.line + 1) \(subject) not line up with the titles"
  }
}

/// For each line, the bytes of its cells; or `nil` if they could only be guessed.
typealias Division = [[Range<Int>]?]

extension PrintedTable.Row {
  fileprivate init(_ line: PrintedLine, cells: [Range<Int>]?, count: Int) {
    var ranges = cells ?? [line.words.bytes]
    if ranges.count > count {
      ranges[(count - 1)...] = [ranges[count - 1].lowerBound..<line.words.bytes.upperBound]
    }
    ranges += repeatElement(0..<0, count: count - ranges.count)
    self.init(
      line: line.index, cells: ranges.map { .init(text: line.text(at: $0), bytes: $0) },
      isMatched: cells != nil)
  }
}
