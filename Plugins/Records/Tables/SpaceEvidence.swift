/// What the rows have beneath a single space of the header, which may divide two titles or be inside one.
struct SpaceEvidence {
  private static let timeWords: Set<String> = ["am", "pm", "ago", "utc"]

  /// Rows with two values that one cell would not hold so.
  private var certainlyTwo = 0
  /// Rows with something under each word.
  private var maybeTwo = 0
  /// Rows with a word that runs from under one to under the other.
  private var one = 0
  /// The same, where a long value further left may have pushed the word there.
  private var maybeOne = 0

  private let header: PrintedLine
  private let first: Word
  private let second: Word
  /// The positions of the header's phrase that holds both words.
  private let phrase: Range<Int>

  var provesTwo: Bool { certainlyTwo > 0 && favoursTwo }
  var favoursTwo: Bool { certainlyTwo + maybeTwo > one }
  var isCrossed: Bool { one + maybeOne > 0 }
  /// Whether nothing speaks for or against two titles.
  var isAbsent: Bool { certainlyTwo + maybeTwo + one == 0 }

  /// Weighs the space before the header's word at `index`.
  init(before index: Int, of header: PrintedLine, in rows: [PrintedLine]) {
    (self.header, first, second) = (header, header.words[index - 1], header.words[index])
    phrase = header.phrases.first { $0.indices.contains(index) }?.place ?? second.place
    for row in rows { add(row) }
  }

  private mutating func add(_ row: PrintedLine) {
    let index = row.words.firstIndex { $0.end > first.end } ?? row.words.count
    let (left, right) = (row.words[..<index].last, row.words[index...].first)
    if let right, right.start <= first.end { return addCrossing(at: index, of: row) }
    let isUnderBoth = left?.place.overlaps(first.place) == true && right?.place.overlaps(second.place) == true
    if isPadded(row), hasValue(alignedInside: row) || arePadded(left, right) {
      certainlyTwo += 1
    } else if isUnderBoth, let left, let right {
      let areTwo = areUnrelated(left, right, in: row) || meetAtTheSpace(left, right, in: row)
      if areTwo { certainlyTwo += 1 } else { maybeTwo += 1 }
    }
  }

  /// The phrases of a row that is not padded could fall anywhere.
  private func isPadded(_ row: PrintedLine) -> Bool {
    row.phrases.count != header.phrases.count || row.phrases.allSatisfy { $0.contains(where: header.linesUp) }
  }

  /// Whether a value starts or ends at the space, and at neither end of the header's phrase, as one cell would.
  private func hasValue(alignedInside row: PrintedLine) -> Bool {
    row.phrases.contains { value in
      guard value.place.lowerBound != phrase.lowerBound, value.place.upperBound != phrase.upperBound else {
        return false
      }
      let (ends, starts) = (
        value.contains { $0.end == first.end }, value.contains { $0.start == second.start }
      )
      return (ends && starts) || value.place.upperBound == first.end || value.place.lowerBound == second.start
    }
  }

  /// Whether two words under the header's phrase are each aligned with a word of it, and have padding between.
  private func arePadded(_ left: Word?, _ right: Word?) -> Bool {
    guard let left, let right, right.startsPhrase else { return false }
    return left.place.overlaps(phrase) && header.linesUp(with: left) && right.sharesEdge(with: second.place)
  }

  private mutating func addCrossing(at index: Int, of row: PrintedLine) {
    let (word, previous, next) = (row.words[index], row.words[..<index].last, row.words[(index + 1)...].first)
    if let overflow = row.overflow(under: header), overflow < index {
      maybeOne += 1
    } else if let next, word.end == second.start, areUnrelated(word, next, in: row) {
      certainlyTwo += 1
    } else if previous?.place.overlaps(first.place) == true, word.end == second.end {
      maybeTwo += 1
    } else if word.startsPhrase || word.start == first.start || previous.map(header.linesUp) ?? true {
      one += 1
    } else {
      maybeOne += 1
    }
  }

  /// Whether a number that is padded to end under the first word is followed, under the second, by what is not its unit.
  private func meetAtTheSpace(_ number: Word, _ word: Word, in row: PrintedLine) -> Bool {
    let text = row.text(at: word.bytes)
    return number.startsPhrase && number.start > first.start && number.end == first.end
      && word.start == second.start
      && row.isDigits(number) && text.first?.isLetter == true && ScaledUnit(text[...]) == nil
      && !Self.timeWords.contains(text.lowercased())
  }

  /// Whether a number that has its unit already is followed by text, which is then no part of it.
  private func areUnrelated(_ number: Word, _ word: Word, in row: PrintedLine) -> Bool {
    let (left, right) = (row.text(at: number.bytes), row.text(at: word.bytes))
    return abs(number.end - first.end) <= 1 && word.start == number.end + 1
      && second.end == header.words.last?.end
      && row.isNumeric(number) && Double(left) == nil && !row.isNumeric(word) && right != "/"
      && right.first != "(" && !Self.timeWords.contains(right.lowercased())
  }
}
