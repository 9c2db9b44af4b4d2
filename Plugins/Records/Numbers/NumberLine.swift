/// A line of output, with its numbers told from the digits of its label.
struct NumberLine {
  struct Number {
    /// The index of its word.
    let position: Int
    let quantity: Quantity
    /// Its suffix, or else the next word if that is a unit.
    let symbol: String
    /// What its word holds before it, as `time` in `time=3`. It is `nil` if the number starts the word.
    let key: Substring?

    var unit: ScaledUnit? { ScaledUnit(symbol[...]) }
    var isPercentage: Bool { symbol.first == "%" }
    var isFraction: Bool { quantity.total != nil && !isPercentage }
  }

  private static let missingMarks: Set<String> = [
    "nan", "-nan", "inf", "+inf", "-inf", "infinity", "-infinity", "null", "nil", "none", "n/a", "na", "-",
    "--", "?",
    "unknown", "<none>", "<unknown>", "#n/a",
  ]

  let words: [Substring]
  private let all: [Number]

  /// The lines of an output. A number that shows its decimal mark settles the doubt about the others.
  static func lines(of text: String, decimal: DecimalMark?, words: (Substring) -> [Substring]) -> [NumberLine]
  {
    let rows = text.split(whereSeparator: \.isNewline).map(words).filter { !$0.isEmpty }
    let lines = rows.map { NumberLine($0, usual: decimal) }
    let marks = Set(lines.flatMap { $0.all.compactMap(\.quantity.mark) })
    guard decimal == nil, marks.count == 1, text.utf8.contains(UInt8(ascii: ",")) else { return lines }
    return rows.map { NumberLine($0, usual: marks.first) }
  }

  /// Divides at blanks, but for a space that does not break and that groups thousands.
  static func words(in line: Substring) -> [Substring] {
    line.split { $0 == " " || $0 == "\t" }.flatMap { word in
      guard word.contains(where: \.isWhitespace) else { return [word] }
      let rest = Numeral.start(of: word)?.rest ?? word
      let space = rest.firstIndex(where: \.isWhitespace) ?? word.endIndex
      return [word[..<space]].filter { !$0.isEmpty } + word[space...].split(whereSeparator: \.isWhitespace)
    }
  }

  /// Whether a word stands where a number is missing.
  static func isMissingMark(_ word: Substring) -> Bool {
    word.utf8.count < 10 && missingMarks.contains(word.lowercased())
  }

  private init(_ words: [Substring], usual: DecimalMark?) {
    self.words = words
    all = words.indices.compactMap { position in
      var word = words[position].last == "," ? words[position].dropLast() : words[position]
      var key: Substring?
      if Quantity(word, usual: usual) == nil, let opening = word.lastIndex(where: "([=".contains) {
        (key, word) = (word[..<opening], word[opening...].dropFirst().prefix { !")]".contains($0) })
        guard key == "" || words[position][opening] == "=" else { return nil }
      }
      guard let quantity = Quantity(word, usual: usual) else { return nil }
      // `1K-blocks` is a word.
      guard !quantity.suffix.drop(while: { $0 != "-" }).contains(where: \.isLetter) else { return nil }
      let next = words.dropFirst(position + 1).first?.prefix { $0 != "," } ?? ""
      let isUnitApart =
        quantity.suffix.isEmpty && quantity.total == nil && (next == "%" || ScaledUnit(next) != nil)
      return Number(
        position: position, quantity: quantity, symbol: isUnitApart ? String(next) : quantity.suffix, key: key
      )
    }
  }

  /// The numbers that are no part of the label. One in brackets or after `=` counts only if there is no other.
  var numbers: [Number] {
    let colon = words.firstIndex { $0.last == ":" } ?? -1
    let hasValueAfterColon =
      all.contains { $0.position > colon } || words.dropFirst(colon + 1).contains(where: Self.isMissingMark)
    var numbers = all.filter { number in
      guard number.position <= colon, number.quantity.total == nil else { return true }
      // A count may lead a sentence, as in `5 files: 2 changed`.
      if number.position == 0, colon > 0, all.last?.position != words.count - 1, all.count > 1 { return true }
      return !hasValueAfterColon && (number.position < colon || colon == 0)
    }
    // Letters that are no unit make a name, as in `5xx`, if a number with other letters or none follows.
    if let first = numbers.first, first.unit == nil, first.symbol.first?.isLetter == true,
      numbers.contains(where: { $0.symbol != first.symbol }) || words.last.map(Self.isMissingMark) == true
    {
      numbers.removeFirst()
    }
    let plain = numbers.filter {
      $0.key == nil || ($0.isPercentage && $0.quantity.text.first?.isDigit == true)
    }
    return plain.isEmpty ? numbers : plain
  }

  /// The one percentage among other numbers, unless the first is a fraction, which has a scale of its own.
  static func lonePercentage(among numbers: [Number]) -> Number? {
    let percentages = numbers.filter(\.isPercentage)
    return percentages.count == 1 && !numbers[0].isFraction ? percentages[0] : nil
  }

  /// The words before a position, or else those after it.
  func label(around position: Int, key: Substring? = nil) -> String {
    let before = words[..<position] + [key ?? ""].filter { !$0.isEmpty }
    let label = (before.isEmpty ? words.dropFirst() : before).joined(separator: " ")
    return label.last == ":" || label.last == "," ? String(label.dropLast()) : label
  }
}
