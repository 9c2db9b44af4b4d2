/// The table in CSV or TSV, by RFC 4180 and as spreadsheets save it.
///
///     try SeparatedTable(Array("name;price\r\n\"a;b\";1,5".utf8)).rows  // [["a;b", "1,5"]]
struct SeparatedTable: Sendable {
  /// Why a text cannot be read at all.
  struct Failure: Error {
    /// It names the line.
    let message: String
  }

  private static let sampleSize = 50
  private static let captionLimit = 12

  /// The lines above the header.
  let caption: [String]
  /// One for each column. It is empty where a column has none.
  let titles: [String]
  /// Each has one value for each title. Empty rows are left out.
  let rows: [[String]]
  /// What may have been misread, if anything.
  let problem: String?

  /// Reads UTF-8. Unless `isTabbed`, the separator is whichever of tab, semicolon, comma and bar fits best.
  init(_ bytes: [UInt8], isTabbed: Bool = false, hasHeader: Bool = true) throws(Failure) {
    guard !bytes.starts(with: [0xFF, 0xFE]), !bytes.starts(with: [0xFE, 0xFF]), !bytes.prefix(2).contains(0)
    else {
      throw Failure(message: "this is not UTF-8 text; if it is UTF-16, `iconv -f UTF-16` converts it")
    }
    var scanner = RecordScanner(bytes, isTabbed: isTabbed)
    scanner.separator = scanner.takeDeclaredSeparator() ?? (isTabbed ? .tab : Self.separator(for: scanner))
    var records: [RecordScanner.Record] = []
    while let record = try scanner.next() { records.append(record) }

    let start = hasHeader ? Self.headerPosition(in: records) : 0
    caption = records[..<start].map { $0.values.filter { !$0.isEmpty }.joined(separator: " ") }
    let body = records[start...]
    let width = body.map(\.usedCount).max() ?? 0
    guard width <= 1_000, width * body.count <= 10_000_000 else {
      throw Failure(message: "the table is over the limit of 1,000 columns or ten million cells")
    }
    var rows = body.map {
      Array($0.values.prefix(width)) + repeatElement("", count: max(0, width - $0.values.count))
    }
    titles = hasHeader && !rows.isEmpty ? rows.removeFirst() : Array(repeating: "", count: width)
    self.rows = rows
    problem = Self.problem(in: body) ?? Self.problem(decoding: bytes)
  }

  /// The one that fits the quotes, and gives the most records one number of values. Of equals, the one least
  /// likely to be in a value.
  private static func separator(for start: RecordScanner) -> UInt8 {
    let candidates = "\t;,|".utf8.compactMap { separator -> (separator: UInt8, score: Int)? in
      var scanner = start
      scanner.separator = separator
      let counts = (0..<sampleSize).compactMap { _ in try? scanner.next()?.values.count }
      let alike = Dictionary(grouping: counts.filter { $0 > 1 }) { $0 }.values.map(\.count).max() ?? 0
      // In one line alone, other than the first, it is part of a value.
      guard alike > 1 || counts.first ?? 0 > 1 else { return nil }
      return (separator, alike + (scanner.hasStrayQuote ? 0 : sampleSize / 2))
    }
    return candidates.max { $0.score < $1.score }?.separator ?? UInt8(ascii: ",")
  }

  /// Skips lines that have one value alone, or start with `#`, above one with several.
  private static func headerPosition(in records: [RecordScanner.Record]) -> Int {
    let width = records.prefix(sampleSize).map(\.usedCount).max() ?? 0
    let position = records.prefix(captionLimit + 1).firstIndex { record in
      record.usedCount > 1 && (record.usedCount == width || !record.values[0].hasPrefix("# "))
    }
    // Under the one title of a list, a line with a separator is a doubtful value and no header.
    guard let position,
      2 * records[position...].count(where: { $0.values.count > 1 }) > records.count - position,
      position < records.count - 1
    else { return 0 }
    return position
  }

  private static func problem(in body: ArraySlice<RecordScanner.Record>) -> String? {
    guard let first = body.first,
      let odd = body.first(where: { $0.usedCount > first.values.count || $0.values.count < first.usedCount })
    else { return nil }
    return "line \(odd.line) has \(odd.values.count) values, and line \(first.line) has \(first.values.count)"
  }

  private static func problem(decoding bytes: [UInt8]) -> String? {
    guard String(validating: bytes, as: UTF8.self) == nil else { return nil }
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let line = lines.prefix { String(validating: $0, as: UTF8.self) != nil }.count + 1
    return "line \(line) is not UTF-8; `iconv -f WINDOWS-1252` may convert it"
  }
}
