/// Divides lines that are not padded, or whose columns are marked: by bars, tabs or a constant gap.
enum Delimiters {
  /// Returns `nil` if only positions can tell the columns.
  static func divider(for lines: [PrintedLine], hasHeader: Bool) -> Divider? {
    if let divider = atBars(lines) { return divider }
    if lines[0].utf8.contains(.tab) { return atTabs(lines, hasHeader: hasHeader) }
    if hasHeader, hasOneWordForEachTitle(lines) {
      let count = lines[0].words.count
      return { $0.words.count == count ? $0.words.map(\.bytes) : nil }
    }
    return hasConstantGap(lines) ? { $0.fields } : nil
  }

  /// As database shells and Markdown draw tables.
  private static func atBars(_ lines: [PrintedLine]) -> Divider? {
    let header = lines[0].barredFields
    guard header.count > 1, 2 * lines.count(where: { $0.barredFields.count == header.count }) > lines.count
    else {
      return nil
    }
    let isFramed = header.count > 2 && header[0].isEmpty && header[header.count - 1].isEmpty
    return { line in
      var cells = line.barredFields
      guard cells.count == header.count else { return cells.count == 1 ? cells : nil }
      if isFramed { _ = (cells.removeLast(), cells.removeFirst()) }
      return cells
    }
  }

  private static func atTabs(_ lines: [PrintedLine], hasHeader: Bool) -> Divider? {
    let fields = lines.map(\.fields)
    let (count, tabbedCount) = (fields[0].count, lines[0].tabbedFields.count)
    if fields.allSatisfy({ $0.count == count }) {
      // A line that the sample lacked may have a wide gap inside a cell.
      return { line in
        let fields = line.fields
        return fields.count != count && line.tabbedFields.count == count ? line.tabbedFields : fields
      }
    }
    if lines.allSatisfy({ $0.tabbedFields.count == tabbedCount }) { return { $0.tabbedFields } }
    guard hasHeader else { return { $0.fields } }
    // Several tabs in a row are padding if they would leave a column with no title, or values with no column.
    let filled = fields.map { $0.filter { !$0.isEmpty } }
    if filled.allSatisfy({ $0.count == filled[0].count }), !fields[0][0].isEmpty {
      return { line in line.phrases.count == filled[0].count ? line.phrases.map(\.bytes) : nil }
    }
    let isPadded = zip(fields, filled).contains { $0.count > count && $1.count < $0.count }
    return isPadded || fields[0].dropFirst().contains(where: \.isEmpty) ? nil : { $0.fields }
  }

  /// Single spaces divide columns where they stand between numbers, which are never one value, or beside a status.
  private static func hasOneWordForEachTitle(_ lines: [PrintedLine]) -> Bool {
    let (header, rows) = (lines[0], lines.dropFirst())
    guard !rows.isEmpty, rows.allSatisfy({ $0.words.count == header.words.count }) else { return false }
    guard lines.contains(where: { $0.phrases.count > 1 }) else {
      return header.words.indices.contains { column in
        rows.allSatisfy { $0.isNumeric($0.words[column]) }
          || Verdict.titles.contains(header.text(at: header.words[column].bytes).lowercased())
      }
    }
    return header.phrases.count < header.words.count
      && rows.allSatisfy { row in
        let isNumber = row.words.map { Double(row.text(at: $0.bytes)) != nil }
        return row.words.indices.dropFirst().allSatisfy { column in
          let numbers = isNumber[(column - 1)...column].count { $0 }
          return header.words[column].startsPhrase
            ? row.words[column].startsPhrase || numbers > 0 : numbers == 2
        }
      }
  }

  /// Padding leaves gaps of different widths, unless the columns happen to line up without it.
  private static func hasConstantGap(_ lines: [PrintedLine]) -> Bool {
    let gaps = lines.flatMap { line in
      zip(line.phrases, line.phrases.dropFirst()).map { $1.place.lowerBound - $0.place.upperBound }
    }
    let header = lines[0]
    return header.phrases.count > 1 && gaps.count >= header.phrases.count && gaps.allSatisfy { $0 == gaps[0] }
      && lines.allSatisfy { $0.words[0].start == header.words[0].start && !$0.fillsAColumn(under: header) }
  }
}

extension PrintedLine {
  /// The parts between tabs and wide gaps. A second tab closes an empty one.
  var fields: [Range<Int>] {
    var (fields, end) = ([Range<Int>](), 0)
    fields.reserveCapacity(words.count)
    for word in words {
      if word.startsPhrase {
        var tabs = end == 0 ? 0 : -1
        for offset in end..<word.bytes.lowerBound where utf8[offset] == .tab { tabs += 1 }
        for _ in 0..<max(tabs, 0) { fields.append(end..<end) }
        fields.append(word.bytes)
      } else {
        fields[fields.count - 1] = fields[fields.count - 1].lowerBound..<word.bytes.upperBound
      }
      end = word.bytes.upperBound
    }
    return fields
  }

  /// The parts between bars that stand alone.
  fileprivate var barredFields: [Range<Int>] {
    var (fields, field) = ([Range<Int>](), 0..<0)
    fields.reserveCapacity(words.count + 1)
    for word in words {
      let isBar =
        word.bytes.count == 1
        ? utf8[word.bytes.lowerBound] == .bar
        : word.bytes.count == 3 && utf8[word.bytes.lowerBound] == 0xE2 && "│┃║".contains(text(at: word.bytes))
      if isBar { fields.append(field) }
      field = isBar ? 0..<0 : (field.isEmpty ? word.bytes : field).lowerBound..<word.bytes.upperBound
    }
    fields.append(field)
    return fields
  }

  /// The parts between tabs alone.
  fileprivate var tabbedFields: [Range<Int>] {
    utf8.split(separator: .tab, omittingEmptySubsequences: false).map { field in
      let start = field.firstIndex { $0 != .space } ?? field.endIndex
      return start..<(field.lastIndex { $0 != .space }.map { $0 + 1 } ?? start)
    }
  }
}
