/// Holds readings to the thresholds. A bare threshold is in `unit`, or else in the unit of the run's first readings.
struct Judge: Sendable {
  /// Stands for the unit of a reading that has no one unit, such as `2d3h` or `59:10`.
  static let severalUnits = ":"
  private static let symbolLimit = 16

  let thresholds: Thresholds
  let style: NumberStyle
  /// What has followed the readings so far: for each poll that brought new symbols, those.
  private(set) var symbols: [[String]]

  /// Takes the readings of one poll. A zero is the same in any unit, and so often has none.
  mutating func note(_ readings: [Reading]) {
    let new = Set(readings.lazy.filter { $0.value ?? 0 != 0 }.map(\.symbol)).subtracting(symbols.joined())
    guard !new.isEmpty, symbols.count < Self.symbolLimit else { return }
    symbols.append(Array(new.sorted().prefix(Self.symbolLimit)))
  }

  /// The unit of a bare threshold, for readings in units like `sample`. It is `nil` for plain numbers.
  func bareUnit(like sample: ScaledUnit?) throws(FacetError) -> ScaledUnit? {
    let (kind, type) = (sample?.kind ?? "", sample?.type ?? .number)
    if let set = style.scaledUnit, set.kind == kind { return set }
    for met in symbols {
      var units = met.compactMap { ScaledUnit($0[...], as: type) }.filter { $0.kind == kind }.map(
        Optional.init)
      if met.contains(""), type == .bytes || kind.isEmpty { units.append(type.baseUnit) }
      let hasSeveral = type == .duration && met.contains(Self.severalUnits)
      guard !hasSeveral, Set(units.map { $0?.factor ?? 1 }).count <= 1 else {
        throw thresholds.lackOfUnit(example: units.lazy.compactMap { $0?.symbol }.first ?? "s")
      }
      if let unit = units.first { return unit }
    }
    return type.baseUnit ?? sample
  }

  /// For readings in units like `sample`, or percentages, or plain numbers.
  func limits(like sample: ScaledUnit?, isPercentage: Bool) throws(FacetError) -> Thresholds.Limits {
    try thresholds.limits(
      in: thresholds.hasBare ? bareUnit(like: sample) : sample,
      isPercentage: isPercentage || style.unit == "%")
  }

  /// For a line of text, which no column gives a type: `2m` after `45s` is minutes.
  func level(of reading: Reading) throws(FacetError) -> Level {
    guard !thresholds.isEmpty else { return .normal }
    guard let value = reading.value else { return .unknown }
    // Such as `3/10`, beside a threshold of `80%`.
    if thresholds.type == .percent, let total = reading.total,
      reading.unit == nil || reading.text.contains("/")
    {
      return try thresholds.limits(in: nil, isPercentage: true).level(
        of: total > 0 ? 100 * value / total : nil)
    }
    let met = symbols.joined().lazy.compactMap { ScaledUnit($0[...])?.type }
    let expected = thresholds.type ?? style.scaledUnit?.type ?? met.first ?? .number
    var unit =
      reading.unit
      ?? (reading.symbol.isEmpty ? style.scaledUnit : ScaledUnit(reading.symbol[...], as: expected))
    // Among sizes, a bare number counts bytes.
    if unit == nil, reading.symbol.isEmpty, value == 0 || expected == .bytes && met.contains(.bytes) {
      unit = value == 0 ? thresholds.unit ?? expected.baseUnit : expected.baseUnit
    }
    return try limits(
      like: unit, isPercentage: reading.symbol.first == "%" || value == 0 && expected == .percent
    )
    .level(of: value * (unit?.factor ?? 1))
  }
}

extension ColumnType {
  /// The unit of its amounts, if it has one that converts.
  var baseUnit: ScaledUnit? { self == .bytes ? ScaledUnit("B") : self == .duration ? ScaledUnit("s") : nil }
}
