import FacetScreen

extension Vocabulary {
  /// Between them, these pass most checks of a length, a range or a form.
  private static let likelyTexts = [
    "Alice", "5", "name@example.com", "Correct-horse-9", "2030-01-31", "1234", "abc", "42", "ABC",
  ]
  private static let edgeNumbers = [
    "0", "00", "1", "-1", "13", "31", "32", "99", "100", "256", "1000000", "0.5", "1e30", "inf", "nan",
    "9223372036854775807", "99999999999999999999",
  ]

  /// Numbers far out of range, so that a form says where its limits are.
  static let (tooGreat, tooSmall) = ("999999", "-999999")
  static let edgeCount = edges(of: "").count

  /// Texts that a check which passes this one may pass too, though the code behind it does not expect them.
  static func edges(of text: String) -> [String] {
    Double(text) != nil
      ? [tooGreat, "\(Int.max)", text + " ", "0", tooSmall, "-1", text + ".5", "", "+" + text]
      : [
        text + " ", " ", text + "é🙂", "", text + "'%/", String(text.prefix(1)), " " + text, "0",
        String(repeating: text, count: 40),
      ]
  }

  /// The next text that a field may accept: one that fits its name, a usual one, or a number or a word that is named.
  func likelyText(for name: FieldName, try count: Int, on grid: Grid, using random: inout SeededGenerator)
    -> String
  {
    let text =
      (name.fittingTexts + Self.likelyTexts).distinct.dropFirst(count).first
      ?? (words + grid.numbers).randomElement(using: &random)
    return text.flatMap { isWatched($0) ? nil : $0 } ?? "a"
  }

  /// A word or a letter that some of the rows have, and if possible not all, as a filter would be given.
  func text(narrowing rows: [Node], using random: inout SeededGenerator) -> String? {
    func text(of node: Node) -> String {
      node.props["text"]?.string ?? node.children.map(text(of:)).joined(separator: " ")
    }
    let texts = rows.map(text(of:))
    guard let row = texts.randomElement(using: &random) else { return nil }
    let words = row.split { !$0.isLetter && !$0.isNumber }.prefix(8).map { String($0.prefix(12)) }
    let parts = words + words.flatMap { $0.map { String($0) } }.distinct
    let several = parts.filter { part in
      let count = texts.count { $0.contains(part) }
      return count > 1 && count < texts.count
    }
    let part = (several.isEmpty || random.chance(0.3) ? words : several).randomElement(using: &random)
    return part.flatMap { isWatched($0) || $0.printable != $0 ? nil : $0 }
  }

  /// The text with one of its first numbers made the next, the last, the least or the greatest of as many digits.
  /// Its form stays, so these get past a check of the form to those of the range.
  static func textsWithANearNumber(_ text: String) -> [String] {
    text.ranges(of: /[0-9]+/).prefix(4).flatMap { range in
      let (width, number) = (text[range].count, Int(text[range]) ?? 0)
      let others = [
        String(number &+ 1), String(max(number - 1, 0)), "0", String(repeating: "9", count: width),
      ]
      return others.map { digits in
        text[..<range.lowerBound] + String(repeating: "0", count: max(width - digits.count, 0)) + digits
          + text[range.upperBound...]
      }
    }
    .distinct
  }

  /// A step that enters a text, with a variation of that text.
  func varying(_ step: Value, on grid: Grid, using random: inout SeededGenerator) -> Value {
    guard let text = step.enteredText else { return step }
    let ending = text.last == "\n" && step["type"] != nil ? "\n" : ""
    let varied = variation(of: String(text.dropLast(ending.count)), on: grid, using: &random) + ending
    return .step(
      ending.isEmpty && !varied.contains("\n") ? "paste" : step["type"] == nil ? "paste" : "type",
      .string(varied))
  }

  /// A text that is like another, and so may pass the checks that it passes, but lies at some edge.
  func variation(of text: String, on grid: Grid, using random: inout SeededGenerator) -> String {
    var varied = text
    let numbers = text.ranges(of: /[0-9]+/)
    let breaks = text.indices.filter { !text[$0].isLetter && !text[$0].isNumber }
    let place = random.pick(
      [text.startIndex, text.endIndex, text.endIndex] + breaks + text.indices.dropFirst().prefix(1))
    switch random.below(10) {
    case 0..<4 where Double(text) != nil: varied = random.pick(["0", "0", "-1", "1", "\(Int.max)"])
    case 0..<3 where !numbers.isEmpty: varied = random.pick(Self.textsWithANearNumber(text))
    case 0..<7 where !numbers.isEmpty:
      let shown = grid.numbers
      varied.replaceSubrange(
        random.pick(numbers),
        with: random.pick(random.chance(0.2) && !shown.isEmpty ? shown : Self.edgeNumbers))
    case 0..<3: varied.insert(contentsOf: random.pick(Self.marks), at: place)
    case 3, 6: varied.insert(contentsOf: random.pick([" ", "  ", " b", "é", "你", "🙂", "0", text]), at: place)
    case 4, 7:
      let cut = breaks.randomElement(using: &random) ?? text.indices.first ?? text.endIndex
      varied = String(cut == text.endIndex ? "" : random.pick([text[...cut], text[cut...], text[..<cut]]))
    case 8: varied = random.pick([text.uppercased(), text.lowercased(), String(repeating: text, count: 12)])
    default: varied = self.text(on: grid, using: &random)
    }
    return isWatched(varied) ? text : varied
  }
}

extension Grid {
  /// The whole numbers among its words.
  var numbers: [String] { words.filter { Int($0) != nil } }
}
