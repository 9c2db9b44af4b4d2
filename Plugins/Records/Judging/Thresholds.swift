/// The settings `warn` and `critical`, each a number with or without a unit.
struct Thresholds: Sendable {
  /// The same as amounts: bytes, seconds or plain numbers.
  struct Limits {
    var warn: Double?
    var critical: Double?

    @inline(__always)
    func level(of amount: Double?) -> Level {
      guard warn != nil || critical != nil else { return .normal }
      guard let amount else { return .unknown }
      let isLowBad = if let warn, let critical { critical < warn } else { false }
      // With room for rounding, as `0.3s` must reach `300ms`.
      func reaches(_ limit: Double?) -> Bool {
        limit.map { isLowBad ? amount <= $0 + abs($0) * 1e-14 : amount >= $0 - abs($0) * 1e-14 } ?? false
      }
      return reaches(critical) ? .critical : reaches(warn) ? .warning : .normal
    }
  }

  private typealias Threshold = (value: Double, symbol: Substring, name: String)

  private var warn: Threshold?
  private var critical: Threshold?
  /// By the name of the setting.
  private(set) var mistakes: [String: String] = [:]

  init(warn: Value?, critical: Value?) {
    func read(_ setting: Value?, _ name: String) -> Threshold? {
      guard let text = setting?.cellText else { return nil }
      if let (number, rest) = Numeral.start(of: text[...]), let value = number.value,
        case let symbol = rest.drop(while: \.isWhitespace),
        symbol.isEmpty || symbol == "%" || symbol.first == "°" || ScaledUnit(symbol, as: .duration) != nil
      {
        return (value, symbol, name)
      }
      mistakes[name] =
        "'\(name)' must be a number, alone or with a unit as in 750ms, 800Mi or 90%, not “\(text)”"
      return nil
    }
    (self.warn, self.critical) = (read(warn, "warn"), read(critical, "critical"))
    if case let types = all.compactMap(Self.type), types.first != types.last {
      mistakes["critical"] = "'warn' and 'critical' have units of different kinds"
    }
  }

  var isEmpty: Bool { warn == nil && critical == nil }

  /// The type that a unit of theirs calls for.
  var type: ColumnType? { all.compactMap(Self.type).first }

  /// The first unit of theirs that converts.
  var unit: ScaledUnit? { all.lazy.compactMap { ScaledUnit($0.symbol) }.first }

  var hasBare: Bool { all.contains(where: \.symbol.isEmpty) }

  /// `unit` is that of a threshold which has none, and says what kind the readings are. Plain numbers have `nil`.
  func limits(in unit: ScaledUnit?, isPercentage: Bool) throws(FacetError) -> Limits {
    func amount(_ threshold: Threshold?) throws(FacetError) -> Double? {
      guard let (value, symbol, name) = threshold else { return nil }
      if symbol.isEmpty { return value * (unit?.factor ?? 1) }
      let own = ScaledUnit(symbol, as: unit?.type ?? .number)
      let isSameKind = own?.kind ?? "" == unit?.kind ?? "" || symbol == "k" && unit == nil
      guard isSameKind, isPercentage == (symbol == "%") else {
        let readings =
          (isPercentage ? "%" : unit?.symbol).map { "are in \($0)" }
          ?? "have no unit; set 'unit' to say what they are in"
        throw FacetError(.invalid, "'\(name)' is in \(symbol), but the readings \(readings)")
      }
      return value * (own?.factor ?? 1)
    }
    return try Limits(warn: amount(warn), critical: amount(critical))
  }

  func lackOfUnit(example symbol: String) -> FacetError {
    let bare = all.first(where: \.symbol.isEmpty)
    return FacetError(
      .invalid,
      "the readings have several units, so '\(bare?.name ?? "")' needs one of its own, as in "
        + "\(NumberStyle.exact(bare?.value ?? 0))\(symbol); or set 'unit'")
  }

  private var all: [Threshold] { [warn, critical].compactMap(\.self) }

  private static func type(of threshold: Threshold) -> ColumnType? {
    // `10k` is as good a count as it is a size.
    threshold.symbol == "%" ? .percent : threshold.symbol == "k" ? nil : ScaledUnit(threshold.symbol)?.type
  }
}
