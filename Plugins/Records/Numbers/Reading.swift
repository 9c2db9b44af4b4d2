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

  /// One for each line that has a number, or a place for one.
  ///
  /// Values whose units differ are put in one unit, and `total` is the largest of them. The unit is the
  /// smallest of theirs in which they stay within `limit`, or else the largest.
  static func lines(of text: String, within limit: Double? = nil) -> [Reading] {
    let lines = NumberLine.lines(of: text)
    let read = lines.map(Reading.init(numberIn:))
    let counts = Set(zip(lines, read).filter { $1 != nil }.map { $0.0.words.count })
    var readings = lines.indices.compactMap { index in
      // A first line of words alone is more likely a header.
      read[index]
        ?? Reading(gapIn: lines[index], isLikeOthers: index > 0 && counts.contains(lines[index].words.count))
    }
    for base in Set(readings.compactMap { $0.unit?.base }) { unify(base, of: &readings, within: limit) }
    return readings
  }

  static func unify(_ base: String, of readings: inout [Reading], within limit: Double?) {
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
      text: quantity.text, problem: quantity.problem, unit: number.unit)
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
