/// The titles of a header. A single space may divide two titles or be inside one: the rows beneath tell which.
struct Titles {
  /// After a title with nothing beneath it, so many blanks are room that was kept for its values.
  private static let reservedRoom = 10

  let words: [ArraySlice<Word>]
  let isTight: Bool

  init(header: PrintedLine, rows: [PrintedLine], rule: PrintedLine?) {
    let all = header.words
    let spaces = all.indices.filter { !all[$0].startsPhrase }
    let evidence = spaces.map { SpaceEvidence(before: $0, of: header, in: rows) }
    let isTight =
      evidence.contains(where: \.provesTwo)
      || rows.contains { $0.fillsAColumn(under: header) || $0.overflow(under: header) != nil }
    let isOnePhrase = header.phrases.count == 1
    let divisions = zip(spaces, evidence).filter { index, evidence in
      // A rule in pieces underlines each title.
      if let rule, rule.words.count > 1 {
        return !rule.words.contains { $0.place.contains(all[index - 1].end) }
      }
      guard evidence.isAbsent else {
        return evidence.favoursTwo && (isTight || isOnePhrase && !evidence.isCrossed)
      }
      guard isTight else { return Self.isEmptyColumn(at: index, of: header, in: rows) }
      return !Self.continuesTitle(at: index, of: header, in: rows)
    }.map(\.0)
    let starts = all.indices.filter { all[$0].startsPhrase || divisions.contains($0) }
    words = zip(starts, starts.dropFirst() + [all.count]).map { all[$0..<$1] }
    self.isTight = isTight || (rule != nil || isOnePhrase) && !divisions.isEmpty
  }

  /// Whether a word reads as the rest of a title: in small letters after a capital, as in `Last seen`; or after
  /// a word in mixed case that has nothing beneath it.
  private static func continuesTitle(at index: Int, of header: PrintedLine, in rows: [PrintedLine]) -> Bool {
    let (first, second) = (header.words[index - 1], header.words[index])
    guard header.text(at: first.bytes).contains(where: \.isUppercase) else { return false }
    guard header.text(at: second.bytes).contains(where: \.isUppercase) else { return true }
    let isUsed = [first, second].map { title in
      rows.contains { $0.words.contains { $0.place.overlaps(title.place) } }
    }
    return isUsed == [false, true] && header.text(at: first.bytes).contains(where: \.isLowercase)
  }

  private static func isEmptyColumn(at index: Int, of header: PrintedLine, in rows: [PrintedLine]) -> Bool {
    guard let next = header.words.dropFirst(index + 1).first,
      !continuesTitle(at: index, of: header, in: rows), index > 1, header.phrases.count > 3, !rows.isEmpty
    else { return false }
    let room = header.words[index].start..<next.start
    // Where every column has the same width, that explains the room.
    let starts = header.phrases.map(\.place.lowerBound)
    let widths = zip(starts, starts.dropFirst()).map { $1 - $0 }
    return next.start - header.words[index].end >= reservedRoom
      && widths.count { $0 == next.start - header.words[index - 1].start } == 1
      && !rows.contains { $0.words.contains { $0.place.overlaps(room) } }
  }
}
