/// Tells the line of titles from a caption or a summary above it.
enum Header {
  private static let captionLimit = 12
  /// A longer word is a path or the like.
  fileprivate static let titleLimit = 32
  private static let sampleSize = 20

  /// It is the first line, unless that is unlike the lines below and a later one is a better header.
  /// `all` has the blank lines and rules too.
  static func position(in lines: [PrintedLine], among all: [PrintedLine]) -> Int {
    guard lines.count > 1 else { return 0 }
    let isSetApart = all[lines[0].index + 1].words.isEmpty
    if lines[0].isLikeTitles, lines[0].phrases.count > 1, !isSetApart { return 0 }
    return lines.indices.prefix(captionLimit + 1).first { position in
      let (line, below) = (lines[position], lines.dropFirst(position + 1).prefix(sampleSize))
      guard position == 0 ? line.isLikeTitles || !isSetApart : line.isLikeTitles && line.words.count > 1
      else { return false }
      guard !below.isEmpty else { return position == 1 && line.phrases.count > 2 }
      return 2 * below.count(where: line.couldHead) > below.count
    } ?? 0
  }

  /// Whether the first line is a short remark with a number, such as a total, above rows that have no titles.
  static func isAbsent(from lines: [PrintedLine]) -> Bool {
    guard let first = lines.first, first.phrases.count == 1, !first.isLikeTitles, lines.count > 1 else {
      return false
    }
    return lines.dropFirst().prefix(sampleSize).allSatisfy { $0.words.count > 2 * first.words.count }
  }
}

extension PrintedLine {
  fileprivate var isLikeTitles: Bool {
    5 * words.count(where: isNumeric) <= words.count && !utf8.contains("---".utf8)
      && words.allSatisfy { $0.place.count <= Header.titleLimit }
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
