/// The settings `unit` and `decimals`.
struct NumberStyle: Sendable {
  var unit: String?
  var decimals: Int?

  /// The unit that readings are converted to, if it is one of those that convert.
  var scaledUnit: ScaledUnit? { unit.flatMap { ScaledUnit($0.drop(while: \.isWhitespace)) } }

  /// Whether each reading is shown in the unit that suits its size.
  var isScaled: Bool { unit == "bytes" || unit == "seconds" }

  /// A word stands apart from its number, and a sign such as `%` does not.
  var suffix: String? { unit.map { $0.first?.isLetter == true ? " " + $0 : $0 } }

  /// A reading as it was written, unless a setting says otherwise. `shortens` rounds a long bare fraction too.
  func text(of reading: Reading, shortens: Bool = false) -> String {
    var reading = reading
    if let scaledUnit { reading.convert(to: scaledUnit) }
    // A double has lost the last digits of a longer number.
    guard let value = reading.value, abs(value) < 0x1p53 || isScaled else { return reading.text }
    if isScaled { return scaled(value) }
    guard unit != nil || decimals != nil || (shortens && Double(reading.text) != nil) else {
      return reading.text
    }
    let ownSuffix = reading.text.last == "%" ? "%" : reading.unit?.symbol ?? reading.symbol
    return digits(of: value) + (suffix ?? ownSuffix)
  }

  /// Bytes or seconds, as in `1.2 GiB` or `350 ms`.
  private func scaled(_ amount: Double) -> String {
    let symbols =
      unit == "bytes" ? ["B", "KiB", "MiB", "GiB", "TiB", "PiB"] : ["µs", "ms", "s", "min", "h", "d"]
    let units = symbols.compactMap { ScaledUnit($0[...]) }
    let unit = units.last { $0.factor <= (amount == 0 ? 1 : abs(amount)) } ?? units[0]
    let value = amount / unit.factor
    let rounded = (value * (abs(value) < 100 ? 10 : 1)).rounded() / (abs(value) < 100 ? 10 : 1)
    return digits(of: decimals == nil ? rounded : value) + " " + unit.symbol
  }

  /// With no `decimals`: two at most, or as many as three significant digits need.
  func digits(of value: Double) -> String {
    var places = decimals ?? 2
    var scaled = abs(value) * (0..<places).reduce(1) { power, _ in power * 10 }
    while decimals == nil, scaled > 0, scaled < 100, places < 15 {
      (places, scaled) = (places + 1, scaled * 10)
    }
    guard let whole = Int(exactly: scaled.rounded()), whole < 1 << 53 else { return Self.exact(value) }
    let all = String(repeating: "0", count: max(0, places + 1 - String(whole).count)) + String(whole)
    var fraction = all.suffix(places)
    while decimals == nil, fraction.last == "0" { fraction.removeLast() }
    return (value < 0 && whole > 0 ? "-" : "") + all.dropLast(places)
      + (fraction.isEmpty ? "" : "." + fraction)
  }

  static func exact(_ number: Double) -> String { Int(exactly: number).map(String.init) ?? "\(number)" }
}
