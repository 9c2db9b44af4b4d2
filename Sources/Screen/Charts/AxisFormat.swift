/// What an axis counts, which decides the steps that are round and the units that they are written in.
enum AxisFormat: String {
  case number, seconds, duration, bytes

  private struct Unit {
    let size: Double
    let symbol: String
    /// Ticks that are closer than this share of the unit are written in a smaller one.
    var finest = 0.1
  }

  /// Steps of time that people count in, in seconds.
  static var timeSteps: [Double] {
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200]
  }
  static var day: Double { 86_400 }

  /// The smallest round step that is no less than `least`.
  func step(atLeast least: Double) -> Double {
    let least = least * (1 - 1e-9)
    let isTime = self == .seconds || self == .duration
    if isTime, least > 0.5, let step = Self.timeSteps.first(where: { $0 >= least }) { return step }
    if self == .bytes, least > 0.5 { return sequence(first: 1.0) { $0 * 2 }.first { $0 >= least } ?? least }
    var power = isTime && least > 1 ? Self.day : 1e-12
    // Rounded, or the error would grow until a tick read 499999.99999999994.
    while power * 5 < least { power = (power * 10).rounded(decimals: 12) }
    return [power, power * 2].first { $0 >= least } ?? power * 5
  }

  /// From the smallest up.
  private var units: [Unit] {
    switch self {
    case .number:
      zip([1, 1e6, 1e9, 1e12], ["", "M", "G", "T"]).map { Unit(size: $0, symbol: $1) }
    case .seconds: [Unit(size: 1, symbol: "s")]
    case .duration:
      zip([1e-9, 1e-6, 1e-3, 1], [" ns", " µs", " ms", " s"]).map { Unit(size: $0, symbol: $1) }
        + zip([60, 3600, Self.day], [" min", " h", " d"]).map { Unit(size: $0, symbol: $1, finest: 0.5) }
    case .bytes:
      zip(sequence(first: 1.0) { $0 * 1024 }, [" B", " KiB", " MiB", " GiB", " TiB", " PiB"]).map {
        Unit(size: $0, symbol: $1, finest: 1 / 8)
      }
    }
  }

  /// A multiple of `step`, exactly.
  func tick(_ value: Double, step: Double) -> String {
    let decimals = step.rounded(decimals: 12).decimals
    if self == .seconds { return Self.offset(value, decimals: decimals) }
    if self != .number, abs(value) < step / 2 { return "0" }
    let unit = unit(for: value) { step >= $0.size * $0.finest * (1 - 1e-9) }
    if self == .number, unit.size == 1 { return value.written(decimals: decimals) }
    let scaled = value / unit.size
    return scaled.written(decimals: scaled.rounded(decimals: 6).decimals) + unit.symbol
  }

  /// A value that need not be round.
  func reading(_ value: Double, decimals: Int?) -> String {
    let unit = unit(for: value == 0 ? 1 : value) { self != .number || $0.size == 1 }
    let scaled = value / unit.size
    // Below 1, it takes more decimals to say as much.
    let enough = (2..<12).first { abs(scaled).rounded(decimals: $0 - 1) > 0 } ?? 2
    let decimals = decimals ?? scaled.rounded(decimals: enough).decimals
    return self == .seconds
      ? Self.offset(value, decimals: decimals) : scaled.written(decimals: decimals) + unit.symbol
  }

  private func unit(for value: Double, where suits: (Unit) -> Bool) -> Unit {
    let units = units
    return units.last { abs(value) >= $0.size * (1 - 1e-9) && suits($0) } ?? units[0]
  }

  private static func offset(_ value: Double, decimals: Int) -> String {
    guard value != 0 else { return "0" }
    let whole = [(day, "d"), (3600, "h"), (60, "m")].first {
      value.truncatingRemainder(dividingBy: $0.0) == 0
    }
    return whole.map { (value / $0).written(decimals: 0) + $1 } ?? value.written(decimals: decimals) + "s"
  }
}
