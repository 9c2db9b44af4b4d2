/// Divides lines that are not padded, or whose columns are marked: by bars, tabs or a constant gap.
enum Delimiters {
  /// Returns `nil` if only positions can tell the columns.
  static func divide(_ lines: [PrintedLine], hasHeader: Bool) -> Division? {
    guard let first = lines.first else { return [] }
    if let division = atBars(lines) { return division }
    if first.utf8.contains(.tab) { return atTabs(lines, hasHeader: hasHeader) }
    if hasHeader, hasOneWordForEachTitle(lines) { return lines.map { $0.words.map(\.bytes) } }
    return hasConstantGap(lines) ? lines.map(\.fields) : nil
  }

  /// As database shells and Markdown draw tables.
  private static func atBars(_ lines: [PrintedLine]) -> Division? {
    let parts = lines.map { line in
      line.words.split(omittingEmptySubsequences: false) {
        $0.place.count == 1 && ["|", "│", "┃", "║"].contains(line.text(at: $0.bytes))
      }
    }
    let header = parts[0]
    guard header.count > 1, 2 * parts.count(where: { $0.count == header.count }) > parts.count else {
      return nil
    }
    let isFramed = header.count > 2 && header[0].isEmpty && header[header.count - 1].isEmpty
    return parts.map { cells in
      guard cells.count == header.count else { return cells.count == 1 ? cells.map(\.bytes) : nil }
      return (isFramed ? cells.dropFirst().dropLast() : cells[...]).map(\.bytes)
    }
  }

  private static func atTabs(_ lines: [PrintedLine], hasHeader: Bool) -> Division? {
    let fields = lines.map(\.fields)
    let count = fields[0].count
    if fields.allSatisfy({ $0.count == count }) { return fields }
    let tabbed = lines.map(\.tabbedFields)
    if tabbed.allSatisfy({ $0.count == tabbed[0].count }) { return tabbed }
    guard hasHeader else { return fields }
    // Several tabs in a row are padding if they would leave a column with no title, or values with no column.
    let filled = fields.map { $0.filter { !$0.isEmpty } }
    if filled.allSatisfy({ $0.count == filled[0].count }), !fields[0][0].isEmpty { return filled }
    let isPadded = zip(fields, filled).contains { $0.count > count && $1.count < $0.count }
    return isPadded || fields[0].dropFirst().contains(where: \.isEmpty) ? nil : fields
  }

  /// Single spaces divide columns where they stand between numbers, which are never one value.
  private static func hasOneWordForEachTitle(_ lines: [PrintedLine]) -> Bool {
    let (header, rows) = (lines[0], lines.dropFirst())
    guard !rows.isEmpty, rows.allSatisfy({ $0.words.count == header.words.count }) else { return false }
    guard lines.contains(where: { $0.phrases.count > 1 }) else {
      return header.words.indices.contains { column in rows.allSatisfy { $0.isNumeric($0.words[column]) } }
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
    var end = 0
    return phrases.flatMap { phrase in
      let tabs = utf8[end..<phrase.bytes.lowerBound].count { $0 == .tab }
      defer { end = phrase.bytes.upperBound }
      return repeatElement(end..<end, count: max(end == 0 ? tabs : tabs - 1, 0)) + [phrase.bytes]
    }
  }

  /// The parts between tabs alone.
  fileprivate var tabbedFields: [Range<Int>] {
    utf8.split(separator: .tab, omittingEmptySubsequences: false).map { field in
      let start = field.firstIndex { $0 != .space } ?? field.endIndex
      return start..<(field.lastIndex { $0 != .space }.map { $0 + 1 } ?? start)
    }
  }
}
