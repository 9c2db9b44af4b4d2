/// The first records of CSV or TSV as one separator divides them, which tell whether it is the right one, and
/// which of them is the header.
struct SeparatedSample {
  struct Record {
    /// The number of the line on which it starts.
    let line: Int
    /// The start of each, without the blanks around it.
    let values: [String]
    let usedCount: Int
    let followsBlank: Bool

    var isLikeComment: Bool { values[0].starts(with: "# ") }
    var isLikeTitles: Bool { !values.contains(where: \.isLikeNumber) }
  }

  private static let size = 50
  private static let valueLimit = 256
  private static let unitWords = Set(
    """
    ns us µs ms s sec min h d B kB KB MB GB TB KiB MiB GiB TiB bit kbit Mbit Gbit bps Mbps Gbps mm cm m km m² m³ \
    in ft mi mph mg g kg t lb ml mL l L K Pa hPa kPa bar psi V mV A mA W kW MW Wh kWh J Hz kHz MHz GHz rpm dB dBm \
    ppm pcs req EUR USD GBP CHF JPY
    """.split(separator: " "))

  let separator: UInt8?
  private(set) var records: [Record] = []
  /// Whether a blank leads every value that follows a separator and has no quotes, as in `a, b`.
  private(set) var isPadded = false
  private var fitsQuotes = true

  init(from start: SeparatedScanner, separator: UInt8?) {
    self.separator = separator
    var scanner = start
    scanner.separator = separator
    var (followsBlank, padded, unpadded) = (false, 0, 0)
    while records.count < Self.size, !scanner.isAtEnd {
      let line = scanner.line
      guard (try? scanner.takeRecord()) != nil else { break }
      defer { followsBlank = scanner.usedCount == 0 }
      guard scanner.usedCount > 0 else { continue }
      let bytes = scanner.bytes
      for cell in scanner.cells.dropFirst() where !cell.range.isEmpty && !cell.isQuoted {
        if bytes[cell.range.lowerBound] == .space { padded += 1 } else { unpadded += 1 }
      }
      let values = scanner.cells.map {
        String(strippingANSI: bytes[bytes.trimming($0.range)].prefix(Self.valueLimit))
      }
      records.append(
        Record(line: line, values: values, usedCount: scanner.usedCount, followsBlank: followsBlank))
      scanner.width = max(scanner.width ?? 0, values.count)
    }
    isPadded = separator != .tab && padded > 0 && unpadded == 0
    fitsQuotes = !scanner.hasStrayQuote
  }

  /// Tries tab, semicolon, comma and bar. The best fits the quotes, and gives the most records as many values as
  /// the header has. Of equals, it is the one least likely to be in a value.
  static func best(from start: SeparatedScanner, header: Sheet.Header) -> (sample: Self, doubt: String?) {
    let samples = "\t;,|".utf8.map { Self(from: start, separator: $0) }
    let scores = samples.map { $0.score(header: header) }
    let best = zip(samples, scores).filter { $1 > 0 && $1 == scores.max() }.map(\.0)
    guard let first = best.first else {
      let doubt = header == .found ? samples.lazy.compactMap(\.doubtAboutList).first : nil
      return (Self(from: start, separator: nil), doubt)
    }
    guard best.count > 1, first.separator != .tab else { return (first, nil) }
    return (first, "\(first.name) was taken to divide the values, but \(best[1].name) could; set `separator`")
  }

  /// Obeys a separator that was named. A tab, which `format: tsv` names, may have been a slip.
  static func named(_ separator: UInt8, from start: SeparatedScanner, header: Sheet.Header) -> (
    sample: Self, doubt: String?
  ) {
    let sample = Self(from: start, separator: separator)
    guard separator == .tab, header != .none, sample.records.count > 1,
      sample.records.allSatisfy({ $0.values.count == 1 }),
      case let other = best(from: start, header: header).sample,
      other.records.allSatisfy({ $0.values.count > 1 })
    else { return (sample, nil) }
    return (sample, "there are no tabs; if \(other.name) divides the values, set `format: csv`")
  }

  /// The header is the first record, unless that and the next few are a title or comments above a fuller one.
  var headerIndex: Int {
    let width = records.filter { !$0.isLikeComment }.map(\.usedCount).max() ?? 0
    var (first, widest) = (0, 0)
    for (index, record) in records.prefix(Sheet.captionLimit + 1).enumerated() {
      if record.isLikeComment, record.usedCount != width { continue }
      if record.usedCount > max(widest, 1) {
        if widest == 0 { first = index } else if heads(at: index, belowValues: widest) { return index }
      }
      widest = max(widest, record.usedCount)
    }
    return first
  }

  /// A list has no separator to go by. If it has commas, they may be either mark.
  var decimalMark: DecimalMark? {
    switch separator {
    case .semicolon?: .comma
    case .comma?: .point
    case nil: records.dropFirst().contains { $0.values[0].contains(",") } ? nil : .point
    default: nil
    }
  }

  /// The units in the record below the header, by column, if it has nothing else and they stand above numbers.
  func units(belowLine line: Int) -> [Int: String] {
    guard let index = records.firstIndex(where: { $0.line > line }) else { return [:] }
    var units: [Int: String] = [:]
    for (column, value) in records[index].values.enumerated() where !value.isEmpty && value != "-" {
      guard let unit = Self.unit(in: value), hasNumbers(in: column, below: index) else { return [:] }
      units[column] = unit
    }
    return units
  }

  /// Other words, such as `n/a` or `error`, are a record's.
  private static func unit(in value: String) -> String? {
    let isBracketed = value.first == "[" && value.last == "]" || value.first == "(" && value.last == ")"
    let unit = isBracketed ? value.dropFirst().dropLast() : value[...]
    let isKnown = unit.split(separator: "/", omittingEmptySubsequences: false).allSatisfy { part in
      unitWords.contains(part)
        || part.count <= 2 && part.first.map { "°%‰".contains($0) || $0.isCurrencySymbol } == true
    }
    return isKnown && !unit.contains(where: { $0.isASCII && $0.isNumber }) ? String(unit) : nil
  }

  /// Whether most of a column's values below a record are numbers.
  private func hasNumbers(in column: Int, below index: Int) -> Bool {
    let values = records[(index + 1)...].compactMap { $0.values.dropFirst(column).first }.filter {
      !$0.isEmpty
    }
    return 2 * values.count(where: \.isLikeNumber) > values.count
  }

  private func heads(at index: Int, belowValues count: Int) -> Bool {
    let (record, below) = (records[index], records[(index + 1)...])
    guard 2 * below.count(where: { $0.values.count > 1 }) > below.count, !record.values[0].isLikeNumber else {
      return false
    }
    let isOverNumbers = record.values.indices.contains {
      !record.values[$0].isEmpty && !record.values[$0].isLikeNumber && hasNumbers(in: $0, below: index)
    }
    guard count == 1 else { return record.isLikeTitles && (isOverNumbers || record.followsBlank) }
    // Years may be titles, but a line with one title and some empty ones is a header too.
    if records[0].values.count > 1 { return record.isLikeTitles || isOverNumbers || record.followsBlank }
    // A list whose values hold semicolons or bars is valid CSV as it stands.
    return separator == .comma || separator == .tab || isOverNumbers || record.followsBlank
      || records[index - 1].values[0].starts(with: "#")
  }

  private func score(header: Sheet.Header) -> Int {
    let body = records.dropFirst(header == .found ? headerIndex : 0)
    guard let width = body.first?.values.count else { return 0 }
    let divided = body.count { $0.values.count > 1 }
    guard width > 1 || header == .none && 2 * divided > body.count else { return 0 }
    return (fitsQuotes ? 3 : 2) * Self.size + divided - body.count { $0.values.count != width }
  }

  /// A list could also be a caption above a table.
  private var doubtAboutList: String? {
    guard records.count > 2, records[1].isLikeTitles, records[1].values.count > 1,
      records.dropFirst().allSatisfy({ $0.values.count == records[1].values.count })
    else { return nil }
    return "read as one column; if \(name) divides the values, set `header: \(records[1].line)`"
  }

  private var name: String { "“\(Unicode.Scalar(separator ?? .space))”" }
}
