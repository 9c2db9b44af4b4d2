/// One axis of a chart: its range, its round values, and how they are written.
struct ChartAxis {
  typealias Tick = (fraction: Double, label: String)

  private(set) var scale: Scale
  private let props: Value.Object
  private let format: AxisFormat
  private let clock: WallClock

  /// Spans `values`, where the props give no bound.
  init(_ props: Value?, values: [Double], clock: WallClock) {
    (self.props, self.clock) = (props?.object ?? [:], clock)
    format = AxisFormat(rawValue: self.props.text("format")) ?? .number
    var (low, high) = (values.min() ?? 0, values.max() ?? 0)
    if low == high {
      // One time alone ends a minute, and one value is shown against zero.
      (low, high) =
        self.props["origin"] != nil ? (low - 60, high) : (min(low, 0), high == 0 ? 1 : max(high, 0))
    }
    scale = Scale(self.props, minimum: min(low, self.props["maximum"]?.finite ?? low), maximum: high)
  }

  /// The smallest round step of which at most `intervals` span the range.
  private func step(intervals: Int) -> Double? {
    let least = (scale.maximum / 2 - scale.minimum / 2) / Double(max(1, intervals)) * 2
    return least > 1e-12 && least < 1e300 ? format.step(atLeast: least) : nil
  }

  /// Widens the bounds that the props leave open to round values.
  mutating func roundOutward(intervals: Int) {
    // The second turn is for a step that the first one's widening has made larger.
    for _ in 0..<2 {
      guard let step = step(intervals: max(2, intervals)) else { return }
      let low = (scale.minimum / step + 1e-9).rounded(.down) * step
      let high = (scale.maximum / step - 1e-9).rounded(.up) * step
      if low.isFinite, high.isFinite { scale = Scale(props, minimum: low, maximum: high) }
    }
  }

  /// An end that was rounded may be a hair short of the value that it was rounded from.
  func contains(_ value: Double) -> Bool {
    let slack = scale.maximum * 1e-9 - scale.minimum * 1e-9
    return value >= scale.minimum - slack && value <= scale.maximum + slack
  }

  /// Round values in the range, or else its ends, each with its place from 0 to 1.
  func ticks(intervals: Int) -> [Tick] {
    if let ticks = clockTicks(intervals: intervals) { return ticks }
    if let step = step(intervals: intervals) {
      let first = (scale.minimum / step - 1e-9).rounded(.up)
      let values = (0...max(1, intervals)).map { (first + Double($0)) * step }
        .filter { $0 <= scale.maximum + step * 1e-9 }
      if values.count > 1 {
        return values.map { (scale.fraction(of: $0), format.tick($0, step: step) + unit) }
      }
    }
    let ends = scale.maximum > scale.minimum ? [scale.minimum, scale.maximum] : [scale.minimum]
    return ends.map { (scale.fraction(of: $0), reading($0)) }
  }

  private func clockTicks(intervals: Int) -> [Tick]? {
    guard format == .seconds, let origin = props["origin"]?.finite else { return nil }
    let range = (origin + scale.minimum)...(origin + scale.maximum)
    guard range.clamped(to: WallClock.range) == range, WallClock.range.contains(range.lowerBound) else {
      return nil
    }
    // Twice as many may be too many to show, but one time alone gives no scale.
    let round = [intervals, 2 * max(1, intervals)].lazy.map { clock.ticks(in: range, intervals: $0) }
    let ticks = round.first { $0.count > 1 } ?? round.first { !$0.isEmpty }
    return (ticks ?? [(range.upperBound, clock.label(of: range.upperBound))]).map {
      (scale.fraction(of: $0.time - origin), $0.label)
    }
  }

  /// A value that need not be round.
  func reading(_ value: Double) -> String {
    format.reading(value, decimals: props["decimals"]?.integer(in: 0...12)) + unit
  }

  private var unit: String { format == .seconds ? "" : props.text("unit") }
}
