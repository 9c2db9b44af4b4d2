extension Reading {
  /// One for each cell of a column, with no value where the cell is not a number.
  ///
  /// A cell that shows its decimal mark settles the doubt about the others. Values whose units differ are put
  /// in `wanted`, or else in the largest, and then `total` is the largest value.
  static func cells(_ texts: [String], in wanted: ScaledUnit? = nil) -> [Reading] {
    let hasComma = texts.contains { $0.utf8.contains(UInt8(ascii: ",")) }
    let marks = hasComma ? Set(texts.compactMap { Quantity($0[...])?.mark }) : []
    var readings = texts.map { text in
      // Far quicker, and nearly all cells are such.
      if !hasComma, text.utf8.allSatisfy({ $0.isDigit || $0 == UInt8(ascii: ".") }), let value = Double(text),
        value.isFinite
      {
        return Reading(value: value, text: text)
      }
      guard let quantity = Quantity(text[...], usual: marks.count == 1 ? marks.first : nil) else {
        return Reading(text: text)
      }
      return Reading(
        value: quantity.value, total: quantity.total, text: text, problem: quantity.problem,
        unit: ScaledUnit(quantity.suffix.drop(while: \.isWhitespace)))
    }
    guard let wanted else {
      for base in Set(readings.compactMap { $0.unit?.base }) { unify(base, of: &readings, within: nil) }
      return readings
    }
    for index in readings.indices { readings[index].convert(to: wanted) }
    return readings
  }

  /// Puts the value in another unit, if it has one of that kind.
  mutating func convert(to wanted: ScaledUnit) {
    guard let unit, let converted = value.flatMap({ unit.convert($0, to: wanted) }) else { return }
    (value, total, self.unit) = (converted, total.flatMap { unit.convert($0, to: wanted) }, wanted)
  }

  /// The symbol of the unit that its value is in, if that is one which converts.
  var unitSymbol: String? { unit?.symbol }
}
