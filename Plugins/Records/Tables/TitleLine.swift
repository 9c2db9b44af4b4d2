/// Tells the line of titles from a caption or a summary above it.
enum TitleLine {
  /// A longer word is a path or the like.
  fileprivate static let titleLimit = 32
  private static let sampleSize = 20

  /// The index of the table's first line, and whether that is a header.
  static func position(in output: PrintedOutput, header: Sheet.Header) -> (start: Int, isHeader: Bool) {
    if case .line(let number) = header { return (number - 1, true) }
    guard header == .found else {
      // `ls -l` puts a total above its files.
      let hasTotal =
        output.count > 1 && output.line(at: 0).words.count == 2 && output.line(at: 1).fileNameStart != nil
      return (hasTotal ? 1 : 0, false)
    }
    let texts = (0..<output.count).lazy.map(output.line).filter(\.isText)
    var lines: [PrintedLine] = []
    for line in texts {
      lines.append(line)
      if lines.count > Sheet.captionLimit + sampleSize { break }
    }
    guard lines.count > 1 else { return (lines.first?.index ?? 0, true) }
    let position = position(in: lines, isFirstSetApart: output.line(at: lines[0].index + 1).words.isEmpty)
    return position == 0 && isAbsent(from: lines) ? (lines[1].index, false) : (lines[position].index, true)
  }

  /// A first row that is all words, above rows that are mostly numbers, may be the header or its second line.
  static func doubt(about rows: [PrintedLine]) -> String? {
    guard rows.count > 1, rows[0].words.count > 2, !rows[0].utf8.contains(where: \.isDigit),
      rows[0].words.allSatisfy({ rows[0].text(at: $0.bytes).contains(where: \.isLetter) }),
      rows.dropFirst().prefix(sampleSize).allSatisfy({
        2 * $0.words.count(where: $0.isNumeric) > $0.words.count
      })
    else { return nil }
    return "if line \(rows[0].index + 1) has the titles, set `header: \(rows[0].index + 1)`"
  }

  /// It is the first line, unless that is unlike the lines below and a later one is a better header.
  private static func position(in lines: [PrintedLine], isFirstSetApart isSetApart: Bool) -> Int {
    let isLabelled = lines[0].utf8[lines[0].words[0].bytes].last == UInt8(ascii: ":")
    if lines[0].isLikeTitles, lines[0].phrases.count > 1, !isSetApart, !isLabelled { return 0 }
    // The lines of a summary may line up with a table's rows by chance, but then not with each other.
    let paragraph = lines.indices.dropFirst().prefix { lines[$0].index == lines[0].index + $0 }.map {
      lines[$0]
    }
    let isSummary =
      !lines[0].isLikeTitles && 2 * paragraph.count(where: lines[0].couldHead) <= paragraph.count
    func first(from start: Int, headingOneIn share: Int) -> Int? {
      lines.indices.prefix(Sheet.captionLimit + 1).dropFirst(start).first { position in
        let (line, below) = (lines[position], lines.dropFirst(position + 1).prefix(sampleSize))
        guard position == 0 ? !isSummary : line.isLikeTitles && line.words.count > 1 else { return false }
        guard !below.isEmpty else { return position == 1 && line.phrases.count > 2 }
        return share * below.count(where: line.couldHead) > below.count
      }
    }
    // A line that stands alone is unlikely to be the header, so one with records of two lines will do instead.
    let start = isSetApart && isLabelled ? 1 : 0
    return first(from: start, headingOneIn: 2) ?? (isSetApart ? first(from: 1, headingOneIn: 4) : nil) ?? 0
  }

  /// Whether the first line is a short remark with a number, such as a total, above rows that have no titles.
  private static func isAbsent(from lines: [PrintedLine]) -> Bool {
    guard let first = lines.first, first.phrases.count == 1, !first.isLikeTitles, lines.count > 1 else {
      return false
    }
    return lines.dropFirst().prefix(sampleSize).allSatisfy { $0.words.count > 2 * first.words.count }
  }
}

extension PrintedLine {
  fileprivate var isLikeTitles: Bool {
    5 * words.count(where: isNumeric) <= words.count && !utf8.contains("---".utf8)
      && words.allSatisfy { $0.place.count <= TitleLine.titleLimit }
  }

  /// Whether a row has as many parts as this line, or most of its parts line up with this line's words.
  fileprivate func couldHead(_ row: PrintedLine) -> Bool {
    if phrases.count > 1, row.phrases.count == phrases.count { return true }
    if row.words.count == words.count, row.words.contains(where: row.isNumeric) { return true }
    let aligned = row.phrases.count { $0.contains(where: linesUp) }
    // The many short words of a summary line up with some by chance.
    let isAligned = isLikeTitles ? 3 * aligned > 2 * row.phrases.count : aligned == row.phrases.count
    return isAligned && 2 * row.phrases.count >= phrases.count
  }
}
