/// The columns of a padded table.
struct Layout {
  struct Column {
    enum Side { case left, right }

    /// The bytes of its title in the header.
    let title: Range<Int>
    /// The positions of its title, or of its values if it has none.
    let place: Range<Int>
    /// The edge of the title that most values share, if they tell.
    let side: Side?
    /// Whether all the words that share an edge with its title are numbers.
    let isNumeric: Bool
    /// Where its title starts, or its longest value if that is further left.
    let start: Int
  }

  private static let sampleSize = 200

  let columns: [Column]
  /// Whether single spaces divide some of the titles. If not, one is likely to be inside a value too.
  let isTight: Bool

  init(header: PrintedLine, rows all: [PrintedLine], rule: PrintedLine?) {
    let rows = stride(from: 0, to: all.count, by: all.count / Self.sampleSize + 1).map { all[$0] }
    let titles = Titles(header: header, rows: rows, rule: rule)
    let untitled = Self.untitledPlaces(beside: titles.words.map(\.place), in: rows)
    let columns =
      titles.words.map { Column(title: $0.bytes, place: $0.place, rows: rows) }
      + untitled.map { Column(title: 0..<0, place: $0, rows: rows) }
    self.columns = Array(
      columns.sorted { $0.place.lowerBound < $1.place.lowerBound }.prefix(PrintedTable.columnLimit))
    isTight = titles.isTight
  }

  /// Where values stand apart from every title, as the labels of rows often do.
  private static func untitledPlaces(beside titles: [Range<Int>], in rows: [PrintedLine]) -> [Range<Int>] {
    let blocks = Gutters.blocks(of: rows.flatMap { $0.words.map(\.place) } + titles, gutter: 2)
    let apart = blocks.filter { block in
      guard block.lowerBound > titles[0].lowerBound, !titles.contains(where: block.overlaps) else {
        return false
      }
      // A wide gap in one long value must not make a column.
      let users = rows.filter { $0.words.contains { block.overlaps($0.place) } }
      return 2 * users.count >= rows.count
        && users.contains { row in
          row.words.count > titles.count && !row.words.contains { titles.count(where: $0.place.overlaps) > 1 }
        }
    }
    return labels(before: titles[0], in: rows) + apart
  }

  /// The place of what rows have to the left of the first title, besides their value for it.
  private static func labels(before title: Range<Int>, in rows: [PrintedLine]) -> [Range<Int>] {
    let isFlush = 2 * rows.count { $0.words.contains { $0.start == title.lowerBound } } > rows.count
    let labels = rows.compactMap { row -> Range<Int>? in
      let label = row.words.prefix { $0.end < title.lowerBound }
      guard !label.isEmpty, let next = row.words.dropFirst(label.count).first else { return nil }
      let isApart = next.startsPhrase ? next.place.overlaps(title) : isFlush && next.start == title.lowerBound
      return isApart ? label.place : nil
    }
    return Gutters.blocks(of: labels, gutter: .max)
  }
}

extension Layout.Column {
  fileprivate init(title: Range<Int>, place: Range<Int>, rows: [PrintedLine]) {
    let left = rows.count { $0.words.contains { $0.start == place.lowerBound } }
    let right = rows.count { $0.words.contains { $0.end == place.upperBound } }
    let starts = right > left ? rows.compactMap { $0.words.first { $0.end == place.upperBound }?.start } : []
    let isNumeric = rows.allSatisfy {
      $0.words.filter { $0.sharesEdge(with: place) }.allSatisfy($0.isNumeric)
    }
    self.init(
      title: title, place: place, side: left == right ? nil : left > right ? .left : .right,
      isNumeric: isNumeric && left + right > 0, start: min(starts.min() ?? .max, place.lowerBound))
  }
}
