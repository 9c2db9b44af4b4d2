// The lines that need no weighing of one way against another, which are nearly all.
extension Layout {
  /// The cells of a line in which each value starts or ends just where its title does, and keeps to its column.
  func exactCells(of line: PrintedLine) -> [Range<Int>]? {
    let words = line.words
    var cells: [Range<Int>] = []
    cells.reserveCapacity(columns.count)
    var next = 0
    for index in columns.indices {
      let column = columns[index]
      guard next < words.count, words[next].start < column.place.upperBound else {
        guard next == 0 || words[next - 1].end < column.start else { return nil }
        cells.append(0..<0)
        continue
      }
      let first = words[next]
      guard first.startsPhrase || isTight else { return nil }
      let isFlushLeft = first.start == column.place.lowerBound && column.side != .right
      var last = next
      if index == columns.count - 1 {
        last = words.count - 1
      } else if isFlushLeft || first.startsPhrase {
        let end = isFlushLeft ? columns[index + 1].start - 1 : column.place.upperBound
        while last + 1 < words.count, !words[last + 1].startsPhrase, words[last + 1].end <= end,
          !(column.isNumeric && line.utf8[words[last + 1].bytes.lowerBound].isDigit)
        { last += 1 }
      }
      guard isFlushLeft || words[last].end == column.place.upperBound && column.side != .left,
        index == 0 || first.start >= columns[index - 1].place.upperBound
      else { return nil }
      cells.append(first.bytes.lowerBound..<words[last].bytes.upperBound)
      next = last + 1
    }
    return next == words.count ? cells : nil
  }

  /// The cells of a line whose wide gaps leave one value under each title, as when the titles are centred.
  func cellsUnderTitles(of line: PrintedLine) -> [Range<Int>]? {
    guard !isTight, case let phrases = line.phrases, phrases.count == columns.count,
      zip(phrases, columns).allSatisfy({ $0.place.overlaps($1.place) })
    else { return nil }
    return phrases.map(\.bytes)
  }
}
