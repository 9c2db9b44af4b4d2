/// What a chart's numbers mean. Its points, thresholds and ends are all in one unit.
struct ChartScale: Sendable {
  enum Kind { case plain, bytes, seconds }

  var kind = Kind.plain
  /// The bytes or the seconds in that unit.
  var factor = 1.0
  /// What follows a plain tick. For bytes it only says whether they are a rate, by ending in `/s` or `ps`.
  var suffix = ""
  var decimals: Int?
  var warn: Double?
  var critical: Double?
  var min: Double?
  var max: Double?

  /// A number in the unit of the axis.
  func plotted(_ value: Double?) -> Double? { value.map { kind == .plain ? $0 : $0 * factor } }

  var axis: LineChart.Axis {
    let axis: LineChart.Axis =
      switch kind {
      case .plain: .number(unit: suffix, decimals: decimals)
      case .bytes: .bytes(unit: suffix.hasSuffix("/s") || suffix.hasSuffix("ps") ? "/s" : "")
      case .seconds: .duration()
      }
    return axis.limited(minimum: plotted(min), maximum: plotted(max))
  }

  var thresholds: [LineChart.Threshold] {
    [(warn, Color.warning), (critical, .error)].compactMap { value, color in
      plotted(value).map { LineChart.Threshold($0, color: color) }
    }
  }
}
