import FacetUI

/// What a program counted when it padded its columns.
enum ColumnUnit: CaseIterable {
  /// As `column` does.
  case cells
  /// As Go and Python do.
  case scalars
  /// As C's `printf` does.
  case bytes

  func width(of word: ArraySlice<UInt8>) -> Int {
    switch self {
    case .bytes: word.count
    case .scalars: word.count { !UTF8.isContinuation($0) }
    case .cells:
      word.allSatisfy(UTF8.isASCII) ? word.count : CellWidth.of(text: String(decoding: word, as: UTF8.self))
    }
  }
}

/// A run of characters between blanks.
struct Word {
  let bytes: Range<Int>
  /// The positions that it takes in its line.
  let place: Range<Int>
  /// Whether it follows a tab or several spaces, or is the first of its line.
  let startsPhrase: Bool

  var start: Int { place.lowerBound }
  var end: Int { place.upperBound }

  func sharesEdge(with other: Range<Int>) -> Bool { start == other.lowerBound || end == other.upperBound }
}

extension BidirectionalCollection<Word> {
  /// From the start of the first word to the end of the last.
  var bytes: Range<Int> { (first?.bytes.lowerBound ?? 0)..<(last?.bytes.upperBound ?? 0) }
  var place: Range<Int> { (first?.start ?? 0)..<(last?.end ?? 0) }
}

/// A line of output, as words at positions.
struct PrintedLine {
  /// The last of so many words is the rest of the line, which bounds the work for one line.
  private static let wordLimit = 256
  private static let ruleCharacters = Set(
    "-=_~+|:─━═│┃║┌┐└┘├┤┬┴┼╭╮╯╰┏┓┗┛┡┩┳╇╋╞╡╪╒╕╘╛╤╧╔╗╚╝╠╣╦╩╬".unicodeScalars)

  let index: Int
  let utf8: [UInt8]
  let words: [Word]
  /// Runs of words that single spaces join.
  let phrases: [ArraySlice<Word>]

  init(_ text: String, index: Int) { self.init(Array(text.utf8), index: index, measure: .cells) }

  private init(_ utf8: [UInt8], index: Int, measure: ColumnUnit) {
    var words: [Word] = []
    let end = utf8.lastIndex { !$0.isBlank }.map { $0 + 1 } ?? 0
    var (offset, position) = (0, 0)
    while offset < end {
      let gapStart = offset
      while utf8[offset].isBlank {
        position = utf8[offset] == .tab ? (position / 8 + 1) * 8 : position + 1
        offset += 1
      }
      let (start, isAfterOneSpace) = (offset, offset - gapStart == 1 && utf8[gapStart] == .space)
      while offset < end, !utf8[offset].isBlank || words.count == Self.wordLimit - 1 { offset += 1 }
      let place = position..<position + measure.width(of: utf8[start..<offset])
      words.append(Word(bytes: start..<offset, place: place, startsPhrase: words.isEmpty || !isAfterOneSpace))
      position = place.upperBound
    }
    let starts = words.indices.filter { words[$0].startsPhrase }
    phrases = zip(starts, starts.dropFirst() + [words.count]).map { words[$0..<$1] }
    (self.index, self.utf8, self.words) = (index, utf8, words)
  }

  func measured(in measure: ColumnUnit) -> PrintedLine {
    measure == .cells ? self : PrintedLine(utf8, index: index, measure: measure)
  }

  func text(at bytes: Range<Int>) -> String { String(decoding: utf8[bytes], as: UTF8.self) }

  /// Whether a word of another line starts or ends where one of this line does.
  func linesUp(with other: Word) -> Bool { words.contains { other.sharesEdge(with: $0.place) } }

  /// Whether a value reaches to one space before the next column, which shows that one space can divide them.
  func fillsAColumn(under header: PrintedLine) -> Bool {
    phrases.count != header.phrases.count
      && zip(header.phrases, header.phrases.dropFirst()).contains { left, right in
        phrases.contains { phrase in
          phrase.place.overlaps(left.place)
            && phrase.dropFirst().contains { $0.start == right.place.lowerBound }
        }
      }
  }

  /// The index of the first number that is too long for its column: it reaches a second phrase of the header,
  /// and the next word follows after one space.
  func overflow(under header: PrintedLine) -> Int? {
    words.indices.dropLast().first { index in
      !words[index + 1].startsPhrase && isDigits(words[index])
        && header.phrases.count { $0.place.overlaps(words[index].place) } > 1
    }
  }

  func isDigits(_ word: Word) -> Bool { utf8[word.bytes].allSatisfy(\.isDigit) }

  /// Whether a word is a number, a time or the like: it starts with a digit, and has at most a unit's letters.
  func isNumeric(_ word: Word) -> Bool {
    let text = text(at: word.bytes).drop { "+-".contains($0) }
    return text.first?.isNumber == true && text.count(where: \.isLetter) <= 3
  }

  /// Whether it is a drawn line. A row of lone dashes is not: those stand for missing values.
  var isRule: Bool {
    let scalars = text(at: words.bytes).unicodeScalars
    return scalars.allSatisfy { $0 == " " || $0 == "\t" || Self.ruleCharacters.contains($0) }
      && words.contains { $0.place.count >= 3 }
  }
}

extension UInt8 {
  static let space = UInt8(ascii: " ")
  static let tab = UInt8(ascii: "\t")

  var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
  var isBlank: Bool { self == .space || self == .tab }
}
