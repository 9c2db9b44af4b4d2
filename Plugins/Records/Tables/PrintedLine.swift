import FacetUI

/// What a program counted when it padded its columns.
enum ColumnUnit: CaseIterable {
  /// As `column` does.
  case cells
  /// As Go and Python do.
  case scalars
  /// As C's `printf` does.
  case bytes

  func width(of word: Bytes) -> Int {
    switch self {
    case .bytes: word.count
    case .scalars: word.count { !UTF8.isContinuation($0) }
    case .cells: Self.cells(of: word)
    }
  }

  /// Finding where characters end is slow, and matters only where scalars may join.
  private static func cells(of word: Bytes) -> Int {
    var (bytes, decoder, sum) = (word.makeIterator(), UTF8(), 0)
    while true {
      switch decoder.decode(&bytes) {
      case .emptyInput: return sum
      case .scalarValue(let scalar) where scalar.value < 0x1F000:
        let width = CellWidth.of(scalar)
        guard width > 0 else { fallthrough }
        sum += width
      default: return CellWidth.of(text: String(decoding: word, as: UTF8.self))
      }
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
  /// That of `Sat Jan  2 02:27:57 2027`, which is one word.
  private static let dateLength = 24
  private static let ruleCharacters = Set(
    "-=_~+|:─━═│┃║┌┐└┘├┤┬┴┼╭╮╯╰┏┓┗┛┡┩┳╇╋╞╡╪╒╕╘╛╤╧╔╗╚╝╠╣╦╩╬".unicodeScalars)

  private(set) var index = 0
  private(set) var utf8: [UInt8] = []
  private(set) var words: [Word] = []
  private var unit = ColumnUnit.cells

  /// Becomes another line, which has no escape sequences, in the buffers that it has.
  mutating func read(_ line: Bytes, index: Int, unit: ColumnUnit) {
    (self.index, self.unit) = (index, unit)
    utf8.removeAll(keepingCapacity: true)
    utf8.append(contentsOf: line)
    words.removeAll(keepingCapacity: true)
    let end = line.lastIndex { !$0.isBlank }.map { $0 + 1 } ?? 0
    var (offset, position, count) = (0, 0, 0)
    while offset < end {
      let gapStart = offset
      while line[offset].isBlank {
        position = line[offset] == .tab ? (position / 8 + 1) * 8 : position &+ 1
        offset &+= 1
      }
      let (start, isAfterOneSpace) = (offset, offset - gapStart == 1 && line[gapStart] == .space)
      var allBits: UInt8 = 0
      count += 1
      if Self.hasDate(at: offset, in: line) { offset &+= Self.dateLength }
      while offset < end, !line[offset].isBlank || count == Self.wordLimit {
        allBits |= line[offset]
        offset &+= 1
      }
      let place =
        position..<position
        + (UTF8.isASCII(allBits) ? offset - start : unit.width(of: line.part(start..<offset)))
      words.append(Word(bytes: start..<offset, place: place, startsPhrase: count == 1 || !isAfterOneSpace))
      position = place.upperBound
    }
  }

  /// Whether a date as C's `ctime` writes it starts there.
  @inline(__always)
  private static func hasDate(at start: Int, in line: Bytes) -> Bool {
    guard start + dateLength <= line.count, line[start + 13] == UInt8(ascii: ":"), line[start + 3] == .space
    else {
      return false
    }
    return zip("aaa aaa _9 99:99:99 9999".utf8, line[start...]).allSatisfy { pattern, byte in
      switch Unicode.Scalar(pattern) {
      case "a": byte.isLetter && UTF8.isASCII(byte)
      case "9": byte.isDigit
      case "_": byte.isDigit || byte == .space
      default: byte == pattern
      }
    }
  }

  /// Whether a whole date has a neighbour one space away, which shows that one space divides columns.
  var hasTightDate: Bool {
    words.indices.contains { index in
      utf8.withUnsafeBufferPointer { Self.hasDate(at: words[index].bytes.lowerBound, in: $0) }
        && words[index...].prefix(2).contains { !$0.startsPhrase }
    }
  }

  /// Where the name starts in a line such as `ls -l` prints, which is after its mode and its time.
  var fileNameStart: Int? {
    guard let mode = words.first?.bytes, (10...11).contains(mode.count),
      utf8[mode].dropFirst().prefix(9).allSatisfy("rwxsStT-".utf8.contains)
    else { return nil }
    let time = words.indices.dropFirst(3).first { index in
      let word = words[index]
      return utf8[word.bytes].contains(UInt8(ascii: ":"))
        || word.bytes.count == 4 && isDigits(word) && words[index - 1].bytes.count <= 2
          && isDigits(words[index - 1]) && index > 5
    }
    // A time with seconds and their fraction is followed by its zone.
    return time.flatMap { words.dropFirst($0 + (words[$0].bytes.count > 8 ? 2 : 1)).first?.start }
  }

  /// Runs of words that single spaces join.
  var phrases: [ArraySlice<Word>] {
    var (phrases, start) = ([ArraySlice<Word>](), 0)
    phrases.reserveCapacity(words.count)
    for end in words.indices where end + 1 == words.count || words[end + 1].startsPhrase {
      phrases.append(words[start...end])
      start = end + 1
    }
    return phrases
  }

  func measured(in unit: ColumnUnit) -> PrintedLine {
    guard unit != self.unit else { return self }
    var line = PrintedLine()
    utf8.withUnsafeBufferPointer { line.read($0, index: index, unit: unit) }
    return line
  }

  /// In a header whose rows have no bars, those that lead a word only group the titles.
  mutating func dropBarsBeforeWords() {
    let bytes = zip(utf8, utf8.dropFirst() + [.space]).map {
      $0 == .bar && Character(Unicode.Scalar($1)).isLetter ? .space : $0
    }
    bytes.withUnsafeBufferPointer { read($0, index: index, unit: unit) }
  }

  func text(at bytes: Range<Int>) -> String { String(decoding: utf8[bytes], as: UTF8.self) }

  /// Whether a word of another line starts or ends where one of this line does.
  func linesUp(with other: Word) -> Bool { words.contains { other.sharesEdge(with: $0.place) } }

  /// Whether a value reaches to one space before the next column, which shows that one space can divide them.
  func fillsAColumn(under header: PrintedLine) -> Bool {
    let (phrases, titles) = (phrases, header.phrases)
    return phrases.count != titles.count
      && zip(titles, titles.dropFirst()).contains { left, right in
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

  func isNumeric(_ word: Word) -> Bool { text(at: word.bytes).isLikeNumber }

  /// Whether it is neither blank nor a rule.
  var isText: Bool { !words.isEmpty && !isRule }

  /// Whether it could be a drawn line. A row of lone dashes is not: those stand for missing values.
  var isRule: Bool {
    guard !utf8.contains(where: { $0.isDigit || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0 | 0x20) })
    else {
      return false
    }
    let scalars = text(at: words.bytes).unicodeScalars
    return scalars.allSatisfy { $0 == " " || $0 == "\t" || Self.ruleCharacters.contains($0) }
      && words.contains { $0.place.count >= 3 }
  }
}
