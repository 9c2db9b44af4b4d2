/// One axis of a chart: its range, its round values, and how they are written.
struct ChartAxis {
  /// Steps of time that people count in, in seconds.
  private static var timeSteps: [Double] {
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200]
  }
  private static var day: Double { 86_400 }

  private(set) var scale: Scale
  private let props: Value.Object
  private let isTime: Bool

  /// Spans `values`, where the props give no bound.
  init(_ props: Value?, values: ClosedRange<Double>?) {
    self.props = props?.object ?? [:]
    isTime = self.props["format"] == "seconds"
    var (low, high) = (values?.lowerBound ?? 0, values?.upperBound ?? 0)
    // One value alone is shown against zero.
    if low == high { (low, high) = (min(low, 0), high == 0 ? 1 : max(high, 0)) }
    scale = Scale(self.props, minimum: min(low, self.props["maximum"]?.finite ?? low), maximum: high)
  }

  /// The smallest round step of which at most `intervals` span the range.
  private func step(intervals: Int) -> Double? {
    let least = (scale.maximum / 2 - scale.minimum / 2) / Double(max(1, intervals)) * 2
    guard least > 1e-12, least < 1e300 else { return nil }
    if isTime, least > 0.5, let step = Self.timeSteps.first(where: { $0 >= least }) { return step }
    var power = isTime && least > 1 ? Self.day : 1e-12
    while power * 5 < least * (1 - 1e-9) { power *= 10 }
    return [power, power * 2].first { $0 >= least * (1 - 1e-9) } ?? power * 5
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

  /// Round values in the range, or else its ends, each with its place from 0 to 1.
  func ticks(intervals: Int) -> [(fraction: Double, label: String)] {
    if let step = step(intervals: intervals) {
      let first = (scale.minimum / step - 1e-9).rounded(.up)
      let values = (0...max(1, intervals)).map { (first + Double($0)) * step }
        .filter { $0 <= scale.maximum + step * 1e-9 }
      let decimals = step.rounded(decimals: 12).decimals
      if values.count > 1 { return values.map { (scale.fraction(of: $0), written($0, decimals: decimals)) } }
    }
    let ends = scale.maximum > scale.minimum ? [scale.minimum, scale.maximum] : [scale.minimum]
    return ends.map { (scale.fraction(of: $0), reading($0)) }
  }

  /// A value that need not be round.
  func reading(_ value: Double) -> String {
    // Below 1, it takes more decimals to say as much.
    let enough = (2..<12).first { abs(value).rounded(decimals: $0 - 1) > 0 } ?? 2
    return written(
      value, decimals: props["decimals"]?.integer(in: 0...12) ?? value.rounded(decimals: enough).decimals)
  }

  private func written(_ value: Double, decimals: Int) -> String {
    guard isTime else { return value.written(decimals: decimals) + props.text("unit") }
    guard value != 0 else { return "0" }
    let whole = [(Self.day, "d"), (3600, "h"), (60, "m")].first {
      value.truncatingRemainder(dividingBy: $0.0) == 0
    }
    return whole.map { (value / $0).written(decimals: 0) + $1 } ?? value.written(decimals: decimals) + "s"
  }
}
