/// The likeliest way to deal a line's words to the columns, in order.
///
/// A value that is too long for its column pushes the rest of its line to the right, so a word's position alone
/// does not tell its column. Each way is given a cost for all that padding would not have done, and the cheapest
/// is found column by column.
struct RowMatch {
  /// The cells of the columns so far.
  private struct Way {
    /// The index of the word after each cell.
    var ends: [Int] = []
    var cost = 0
    /// How far the last cell stood to the right of its title.
    var shift = 0
    /// Whether a cell is away from its title, and no later one has borne out its shift.
    var isGuess = false
    /// Whether each cell starts or ends where its title does.
    var linesUp = true
    var hasEmptyCell = false

    var next: Int { ends.last ?? 0 }
  }

  private enum Cost {
    static let shiftedAlike = 1
    static let empty = 1
    static let wordAmongNumbers = 1
    static let offCentre = 2
    static let pushed = 2
    static let narrowGutter = 2
    static let wordUnderOtherTitle = 3
    static let gapInCell = 3
    static let besideTitle = 3
    static let astray = 5
    /// A way that costs this much more than the best is given up.
    static let hopeless = 10
  }

  private static let wayLimit = 12

  private let line: PrintedLine
  private let columns: [Layout.Column]
  private let isTight: Bool
  /// The bytes of each column's cell, or `nil` if they could only be guessed.
  private(set) var cells: [Range<Int>]?
  private(set) var cost = 0
  /// Whether wide gaps gave it one value for each column, wherever those stand.
  private(set) var isDelimited = false

  private var words: [Word] { line.words }

  init(_ line: PrintedLine, in layout: Layout) {
    (self.line, columns, isTight) = (line, layout.columns, layout.isTight)
    let ways = columns.indices.reduce([Way()]) { ways, column in
      Self.cheapest(of: ways.flatMap { extensions(of: $0, to: column) })
    }
    guard let best = ways.first else { return }
    cost = best.cost
    let dealt = zip([0] + best.ends, best.ends).map { words[$0..<$1].bytes }
    let fields = line.fields
    let isTied = ways.dropFirst().contains { $0.cost == best.cost && $0.ends != best.ends }
    isDelimited =
      fields.count == columns.count && (!isTight || line.utf8.contains(.tab))
      && !(best.linesUp && best.hasEmptyCell)
    if isDelimited {
      cells = fields
    } else if !best.isGuess, !isTied {
      cells = dealt
    } else if words.count == columns.count {
      cells = words.map(\.bytes)
    } else if fields.count == columns.count {
      cells = fields
    }
  }

  private static func cheapest(of ways: [Way]) -> [Way] {
    let sorted = ways.sorted { $0.cost < $1.cost }
    return Array(sorted.prefix(wayLimit).prefix { $0.cost < sorted[0].cost + Cost.hopeless })
  }

  /// The ways to fill one more column: with nothing, or with the next few words. The last takes all that is left.
  private func extensions(of way: Way, to column: Int) -> [Way] {
    let isLast = column == columns.count - 1
    var ways = isLast && way.next < words.count ? [] : [leavingEmpty(column, after: way)]
    var inner = 0
    for end in words.indices[way.next...] {
      if end > way.next { inner += cost(ofJoining: end, in: column, shift: way.shift) }
      if !isLast, inner >= Cost.hopeless { break }
      guard !isLast || end == words.count - 1 else { continue }
      var longer = placing(words[way.next...end], in: column, after: way)
      if isLast {
        // A last column is free text, so its gaps count once.
        longer.cost += min(inner, Cost.gapInCell - 1)
      } else {
        longer.cost += inner
        longer.linesUp = longer.linesUp && (end + 1 == words.count || inner < 2 * Cost.gapInCell)
      }
      ways.append(longer)
    }
    return ways
  }

  private func leavingEmpty(_ column: Int, after way: Way) -> Way {
    let title = columns[column].place
    let isCovered = way.next > 0 && words[way.next - 1].end >= columns[column].start
    let isPassedOver = way.next < words.count && words[way.next].start < title.upperBound
    var way = way
    way.ends.append(way.next)
    way.cost += isCovered || isPassedOver ? Cost.astray : Cost.empty
    way.linesUp = way.linesUp && !isCovered
    // What runs over a column more likely pushed its value aside, if the line has words enough for that.
    let hasWordsEnough = way.next == words.count ? words.count >= columns.count : words.count == columns.count
    if isCovered, hasWordsEnough || (way.shift > 0 && way.next < words.count) { way.isGuess = true }
    way.hasEmptyCell = true
    return way
  }

  /// The cost of a word's being in the same cell as the one before it.
  private func cost(ofJoining index: Int, in column: Int, shift: Int) -> Int {
    let isBeyond =
      column + 1 < columns.count && words[index].end > columns[column + 1].place.lowerBound + shift
    let isTwoNumbers = words[(index - 1)...index].allSatisfy(line.isDigits)
    let isBehind = column > 0 && words[index - 1].start < columns[column - 1].place.upperBound
    return (words[index].startsPhrase ? Cost.gapInCell : 0)
      + (isBeyond || isBehind ? Cost.wordUnderOtherTitle : 0)
      + (!columns[column].isNumeric ? 0 : isTwoNumbers ? Cost.gapInCell : Cost.wordAmongNumbers)
  }

  private func placing(_ cell: ArraySlice<Word>, in column: Int, after way: Way) -> Way {
    let (place, title, side) = (cell.place, columns[column].place, columns[column].side)
    let (left, right) = (place.lowerBound - title.lowerBound, place.upperBound - title.upperBound)
    let offsets = side == .left ? [left] : side == .right ? [right] : [left, right]
    let isAfterOneSpace = !cell[cell.startIndex].startsPhrase
    var way = way
    way.ends.append(cell.endIndex)
    if left == 0 || right == 0 {
      way.cost += offsets.contains(0) ? 0 : Cost.offCentre
      way.shift = 0
      return way
    }
    way.linesUp = false
    if isAfterOneSpace, !isTight { way.cost += Cost.narrowGutter }
    if way.shift > 0, offsets.contains(way.shift) {
      way.cost += Cost.shiftedAlike
      way.isGuess = false
      return way
    }
    way.shift = max(offsets[0], 0)
    if isAfterOneSpace, way.shift > 0 {
      way.cost += Cost.pushed
      let isPushedByOneWord = words[cell.startIndex - 1].startsPhrase && place.lowerBound > title.lowerBound
      way.isGuess = way.isGuess || !(isTight || isPushedByOneWord)
    } else if place.overlaps(title) || isBetweenNeighbours(place, of: column) {
      way.cost += place.overlaps(title) ? Cost.offCentre : Cost.besideTitle
      way.isGuess = way.isGuess || (isAfterOneSpace && (!isTight || cell.count > 1))
    } else {
      way.cost += Cost.astray
      way.isGuess = true
    }
    return way
  }

  private func isBetweenNeighbours(_ place: Range<Int>, of column: Int) -> Bool {
    (column == 0 || place.lowerBound >= columns[column - 1].place.upperBound)
      && (column + 1 == columns.count || place.upperBound <= columns[column + 1].place.lowerBound)
  }
}
