extension Column {
  private static let seconds: [Character: Double] = [
    "s": 1, "m": 60, "h": 3_600, "d": 86_400, "y": 31_536_000,
  ]

  /// Rows in the order of this column: numbers by size, then other texts as a person would list them, then
  /// empty cells. Equal rows keep their order.
  func sorted(_ rows: [Int], isDescending: Bool) -> [Int] {
    let texts = rows.map { values[$0].cellText }
    let numbers =
      Self.ages(texts) ?? (hasReadings ? Reading.cells(texts).map(\.value) : texts.map { _ in nil })
    let numbered = zip(numbers, rows).compactMap { number, row in number.map { (key: $0, row: row) } }
      .sorted { isDescending ? $1.key < $0.key : $0.key < $1.key }
    let worded = rows.indices.filter { numbers[$0] == nil && !texts[$0].isEmpty }
      .map { (key: Self.sortKey(of: texts[$0]), row: rows[$0]) }
      .sorted {
        isDescending ? $1.key.lexicographicallyPrecedes($0.key) : $0.key.lexicographicallyPrecedes($1.key)
      }
    return numbered.map(\.row) + worded.map(\.row)
      + rows.indices.filter { texts[$0].isEmpty }.map { rows[$0] }
  }

  /// The seconds of texts such as `45s`, `12m` and `2d3h`. Where `m` is the only unit it may be a thousandth.
  private static func ages(_ texts: [String]) -> [Double?]? {
    let sample = texts.prefix(100)
    guard 2 * sample.count(where: { age($0) != nil }) > sample.count,
      texts.contains(where: { $0.last != "m" && age($0) != nil })
    else { return nil }
    return texts.map(age)
  }

  private static func age(_ text: String) -> Double? {
    var (rest, total) = (text[...], 0.0)
    repeat {
      let digits = rest.prefix { $0.isNumber || $0 == "." }
      rest = rest[digits.endIndex...]
      guard let count = Double(digits), let unit = rest.popFirst().flatMap({ seconds[$0] }) else {
        return nil
      }
      let isMilliseconds = unit == 60 && rest.first == "s"
      rest = rest.dropFirst(isMilliseconds ? 1 : 0)
      total += count * (isMilliseconds ? 0.001 : unit)
    } while !rest.isEmpty
    return total
  }

  /// The text in small letters, with each run of digits led by its length, so that `web-2` is before `web-10`.
  private static func sortKey(of text: String) -> [UInt8] {
    let isASCII = text.utf8.allSatisfy(UTF8.isASCII)
    var rest = (isASCII ? text : text.lowercased()).utf8.map { (65...90).contains($0) ? $0 + 32 : $0 }[...]
    var key: [UInt8] = []
    while let first = rest.first {
      let digits = rest.prefix { (48...57).contains($0) }
      if digits.isEmpty {
        key.append(first)
      } else {
        let significant = digits.drop { $0 == 48 }
        key += [48, UInt8(clamping: significant.count)] + significant
      }
      rest = rest.dropFirst(max(digits.count, 1))
    }
    return key
  }
}
