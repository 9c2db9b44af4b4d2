/// An axis of a chart: its range, its round values, and how they are written. See "Axes" in docs/nodes.md.
struct Axis {
  private static let day = 86400.0
  private static let timeSteps = [
    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, day,
  ]
  private static let units: [String: [(size: Double, symbol: String)]] = [
    "": [(1, ""), (1e6, "M"), (1e9, "G"), (1e12, "T")],
    "bytes": ["B", "KiB", "MiB", "GiB", "TiB", "PiB"].enumerated().map { (pow(1024, Double($0)), " \($1)") },
    "duration": [
      (1e-9, " ns"), (1e-6, " µs"), (1e-3, " ms"), (1, " s"), (60, " min"), (3600, " h"), (day, " d"),
    ],
    "seconds": [(1, "s"), (60, "m"), (3600, "h"), (day, "d")],
  ]

  private let props: Value
  private var low: Double
  private var high: Double

  /// It spans `values` where the props give no bound.
  init(_ props: Value, spanning values: [Double]) {
    self.props = props
    (low, high) = (values.min() ?? 0, values.max() ?? 0)
    // One time alone ends a minute, and one value is shown against zero.
    if low == high {
      (low, high) = props["origin"] != nil ? (low - 60, high) : (min(low, 0), high == 0 ? 1 : max(high, 0))
    }
    bound()
  }

  /// A number with at most so many significant digits, unless its whole part has more.
  static func digits(_ number: Double, _ count: Int) -> String {
    guard abs(number) < 1e15, abs(number) > 1e-9 || number == 0 else { return number.formatted("%.3g") }
    return (number + 0).formatted("%.\(max(count, "\(Int(abs(number)))".count))g")
  }

  /// Where a value is, from 0 to 1. Halves are taken, as the difference of two finite numbers may not be finite.
  func share(of value: Double) -> Double {
    high > low ? ((value / 2 - low / 2) / (high / 2 - low / 2)).clamped(0, 1) : 0
  }
  func contains(_ value: Double) -> Bool { (low...high).contains(value) }

  /// The moment that 0 stands for, if the axis is a clock.
  private var origin: Double? {
    guard props["format"] == "seconds", let origin = props.number("origin") else { return nil }
    return abs(origin + low) + abs(origin + high) < 1e11 ? origin : nil
  }

  /// Widens the ends that the props leave open to round values.
  mutating func roundOutward(intervals: Int) {
    guard let step = step(intervals) else { return }
    (low, high) = ((low / step + 1e-9).rounded(.down) * step, (high / step - 1e-9).rounded(.up) * step)
    bound()
  }

  func ticks(intervals: Int) -> [(value: Double, label: String)] {
    guard let step = step(intervals) else { return [(low, label(low))] }
    // A clock's round values are those of the viewer's zone.
    let shift =
      origin.map { origin in origin + Self.read(origin + low) { Double(g_date_time_get_utc_offset($0)) / 1e6 }
      } ?? 0
    let first = ((low + shift) / step - 1e-9).rounded(.up)
    return (0...intervals).map { (first + Double($0)) * step - shift }.filter { $0 <= high + step * 1e-9 }.map
    { value in
      guard let origin else { return (value, label(value, digits: 10)) }
      let format =
        step >= 365 * Self.day ? "%Y" : step >= Self.day ? "%b %-d" : step >= 60 ? "%H:%M" : "%H:%M:%S"
      return (value, Self.read(origin + value) { String(taking: g_date_time_format($0, format)) })
    }
  }

  /// A value that need not be round.
  func reading(_ value: Double) -> String {
    guard let origin else { return label(value) }
    let format = high - low < Self.day ? "%H:%M:%S" : "%b %-d %H:%M"
    return Self.read(origin + value) { String(taking: g_date_time_format($0, format)) }
  }

  func label(_ value: Double, digits: Int = 3) -> String {
    let format = props.text("format")
    let units = Self.units[format] ?? [(1, "")]
    guard value != 0 || format.isEmpty else { return "0" + props.text("unit") }
    // Seconds from now have the largest unit in which they are whole.
    let unit =
      units.last { format == "seconds" ? value.remainder(dividingBy: $0.size) == 0 : abs(value) >= $0.size }
      ?? units[0]
    let decimals = digits == 3 ? props.whole("decimals") : nil
    let number =
      decimals.map { (value / unit.size).formatted("%.\(min($0, 20))f") }
      ?? Self.digits(value / unit.size, min(digits, format.isEmpty ? 10 : 4))
    return number + unit.symbol + props.text("unit")
  }

  private static func read<Result>(_ time: Double, _ body: (OpaquePointer?) -> Result) -> Result {
    let date = g_date_time_new_from_unix_local(gint64(time.rounded().clamped(-6e10, 2e11)))
    defer { g_date_time_unref(date) }
    return body(date)
  }

  private mutating func bound() {
    low = props.number("minimum") ?? min(low, props.number("maximum") ?? low)
    high = max(low, props.number("maximum") ?? high)
  }

  /// The smallest round step of which at most so many span the range.
  private func step(_ intervals: Int) -> Double? {
    let (least, format) = ((high - low) / Double(intervals) * (1 - 1e-9), props.text("format"))
    guard least > 1e-12, least < 1e300 else { return nil }
    if format == "bytes", least > 0.5 { return pow(2, log2(least).rounded(.up)) }
    let isTime = (format == "seconds" || format == "duration") && (least > 0.5 || origin != nil)
    if isTime, let step = Self.timeSteps.first(where: { $0 >= least }) { return step }
    let base = !isTime ? 1 : least > 200 * Self.day ? 365.25 * Self.day : Self.day
    let power = base * pow(10, max(log10(least / base).rounded(.down), isTime ? 0 : -400))
    return [1, 2, 5, 10].map { $0 * power }.first { $0 >= least }
  }
}

extension Double {
  fileprivate func formatted(_ format: String) -> String {
    var buffer = [CChar](repeating: 0, count: 400)
    return String(cString: g_ascii_formatd(&buffer, 400, format, self))
  }
}
