/// What a line of output measures, as in `disk: 87%`, `3/10 tests` or `Core 0: +45.0°C`.
struct Reading: Equatable, Sendable {
  /// The words before the number, or else those after it.
  var label = ""
  /// It is `nil` if the line lacks its number, or has one that could be read in two ways.
  var value: Double?
  /// The end of its scale, if it says: 100 for a percentage, and the denominator of a fraction.
  var total: Double?
  /// The number as it was written, with its unit; or the word in its place.
  var text: String
  /// Why its number was not read, if it has one.
  var problem: String?
  var unit: ScaledUnit?
  /// What followed its number, whatever `unit` it has since been put in.
  var symbol = ""

  /// One for each line that has a number, or a place for one.
  ///
  /// Values whose units differ are put in one unit, and `total` is the largest of them. The unit is the
  /// smallest of theirs in which they stay within `limit`, or else the largest.
  /// A line that starts with one of `labels` has a place for a number, whatever follows.
  static func lines(
    of text: String, within limit: Double? = nil, decimal: DecimalMark? = nil, labels: Set<String> = []
  ) -> [Reading] {
    var lines = NumberLine.lines(of: text, decimal: decimal, words: NumberLine.words)
    let hasLoneNumber = lines.contains { $0.numbers.count == 1 && $0.numbers[0].key == nil }
    if text.contains(where: { $0 == "(" }) || lines.contains(where: { $0.numbers.count > 1 }) {
      lines = NumberLine.lines(of: text, decimal: decimal) { words(in: $0, areAlone: hasLoneNumber) }
    }
    let read = lines.map(Reading.init(numberIn:))
    let counts = Set(zip(lines, read).filter { $1 != nil }.map { $0.0.words.count })
    var readings = lines.indices.compactMap { index in
      // A first line of words alone is more likely a header.
      read[index] ?? Reading(gapIn: lines[index], after: labels)
        ?? Reading(gapIn: lines[index], isLikeOthers: index > 0 && counts.contains(lines[index].words.count))
    }
    if readings.contains(where: { $0.unit?.type == .duration }) {
      for index in readings.indices where readings[index].symbol == "m" {
        readings[index].unit = ScaledUnit("m", as: .duration)
      }
    }
    unify(&readings, within: limit)
    return readings
  }

  static func unify(_ readings: inout [Reading], within limit: Double?) {
    for base in Set(readings.compactMap { $0.unit?.base }) { unify(base, of: &readings, within: limit) }
  }

  /// Puts the value in another unit, if it has one of that kind.
  mutating func convert(to wanted: ScaledUnit) {
    guard let unit = unit ?? ScaledUnit(symbol[...], as: wanted.type), !symbol.isEmpty || self.unit != nil,
      let converted = value.flatMap({ unit.convert($0, to: wanted) })
    else { return }
    (value, total, self.unit) = (converted, total.flatMap { unit.convert($0, to: wanted) }, wanted)
  }

  /// A line's words, with its last number in one: `12 000`, or an accountant's `(5.00)` as `-5.00`. Either could be
  /// something else, unless other lines show that numbers stand alone, or a group starts with a zero.
  private static func words(in line: Substring, areAlone: Bool) -> [Substring] {
    var words = NumberLine.words(in: line)
    guard let last = words.last else { return words }
    if areAlone, last.first == "(", last.last == ")", last.dropLast(3).last == ".",
      Quantity(last.dropFirst().dropLast()) != nil
    {
      return words.dropLast() + ["-" + last.dropFirst().dropLast()]
    }
    guard let start = words.firstIndex(where: { Quantity($0) != nil }), start < words.count - 1,
      areAlone || words[(start + 1)...].contains(where: { $0.first == "0" })
    else { return words }
    let joined = line[words[start].startIndex..<last.endIndex]
    if Numeral.start(of: joined)?.rest.contains(where: \.isWhitespace) == false { words[start...] = [joined] }
    return words
  }

  private static func unify(_ base: String, of readings: inout [Reading], within limit: Double?) {
    let own = readings.indices.filter { readings[$0].unit?.base == base && readings[$0].total == nil }
    let units = own.compactMap { readings[$0].unit }.sorted { $0.factor < $1.factor }
    guard let largest = units.last, units[0].factor != largest.factor else { return }
    // Among sizes and nothing else, a bare number counts bytes.
    let bare = readings.indices.filter {
      readings[$0].value != nil && readings[$0].text.allSatisfy(\.isDigit) && readings[$0].unit == nil
    }
    let members =
      base == "B" && own.count + bare.count == readings.count { $0.value != nil } ? own + bare : own
    let amounts = members.map { index in
      readings[index].value.map { $0 * (readings[index].unit?.factor ?? 1) }
    }
    guard let most = amounts.compactMap(\.self).max(), most.isFinite else { return }
    let unit = limit.flatMap { limit in units.first { most / $0.factor <= limit } } ?? largest
    for (index, amount) in zip(members, amounts) {
      readings[index].showUnit()
      (readings[index].value, readings[index].total) = (amount.map { $0 / unit.factor }, most / unit.factor)
      readings[index].unit = unit
    }
  }

  /// Moves a unit that was a word of its own to the number's side.
  private mutating func showUnit() {
    guard let symbol = unit?.symbol, !text.hasSuffix(symbol) else { return }
    text += " \(symbol)"
    if label.split(separator: " ").first == symbol[...] { label = String(label.dropFirst(symbol.count + 1)) }
  }
}

extension Reading {
  init?(numberIn line: NumberLine) {
    let numbers = line.numbers
    guard let first = numbers.first else { return nil }
    let number = NumberLine.lonePercentage(among: numbers) ?? first
    let quantity = number.quantity
    self.init(
      label: line.label(around: first.position, key: first.key), value: quantity.value, total: quantity.total,
      text: quantity.text, problem: quantity.problem, unit: number.unit, symbol: number.symbol)
  }

  private init?(gapIn line: NumberLine, after labels: Set<String>) {
    let ends = labels.isEmpty ? [] : Array(line.words.indices.prefix(8).map { $0 + 1 }.reversed())
    guard let end = ends.first(where: { labels.contains(line.label(around: $0)) }) else { return nil }
    self.init(label: line.label(around: end), text: line.words[end...].joined(separator: " "))
  }

  private init?(gapIn line: NumberLine, isLikeOthers: Bool) {
    let last = line.words.count - 1
    if let position = [last, 0].first(where: { NumberLine.isMissingMark(line.words[$0]) }) {
      self.init(label: line.label(around: position), text: String(line.words[position]))
    } else if last == 0 ? false : isLikeOthers {
      self.init(label: line.label(around: last), text: String(line.words[last]))
    } else {
      return nil
    }
  }
}
