/// Holds readings to the thresholds. A bare threshold is in `unit`, or else in the unit of the run's first reading.
struct Judge: Sendable {
  private static let symbolLimit = 16

  let thresholds: Thresholds
  /// The setting `unit`, if it is one that converts.
  let setUnit: ScaledUnit?
  /// What has followed the readings so far, in the order in which each was first met.
  private(set) var symbols: [String]

  /// A zero is the same in any unit, and so often has none.
  mutating func note(_ reading: Reading) {
    guard reading.value ?? 0 != 0, symbols.count < Self.symbolLimit, !symbols.contains(reading.symbol) else {
      return
    }
    symbols.append(reading.symbol)
  }

  /// The unit of a bare threshold, for readings of a type. It is `nil` for plain numbers.
  func unit(for type: ColumnType) -> ScaledUnit? {
    if setUnit?.type == type { return setUnit }
    for symbol in symbols {
      if symbol.isEmpty, type != .duration { break }
      if let unit = ScaledUnit(symbol[...], as: type), unit.type == type { return unit }
    }
    return type.baseUnit
  }

  /// For a line of text, which no column gives a type: `2m` after `45s` is minutes.
  func level(of reading: Reading) throws(FacetError) -> Level {
    guard !thresholds.isEmpty else { return .normal }
    guard let value = reading.value else { return .unknown }
    let expected =
      thresholds.type ?? setUnit?.type ?? symbols.lazy.compactMap { ScaledUnit($0[...])?.type }.first
    let written =
      reading.unit
      ?? (reading.symbol.isEmpty ? setUnit : ScaledUnit(reading.symbol[...], as: expected ?? .number))
    let type = written?.type ?? (value == 0 ? expected : nil) ?? .number
    // Such as `3/10`, beside a threshold of `80%`.
    let share = thresholds.type == .percent ? reading.total.flatMap { $0 > 0 ? 100 * value / $0 : nil } : nil
    return try thresholds.limits(in: share == nil ? unit(for: type) : nil).level(
      of: share ?? value * (written?.factor ?? 1))
  }
}

extension ColumnType {
  /// The unit of its amounts, if it has one that converts.
  var baseUnit: ScaledUnit? { self == .bytes ? ScaledUnit("B") : self == .duration ? ScaledUnit("s") : nil }
}
