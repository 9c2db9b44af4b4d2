/// Series of readings as lines, with axes and a legend.
///
///     LineChart(
///       [LineChart.Series("api", points: state.api), LineChart.Series("pay", points: state.pay)],
///       x: .time(in: -300...0), y: .number(unit: " ms"))
///
/// Points beyond the `x` range are left out, and readings beyond the `y` range are drawn at its edge. A
/// series of more than 1,000 points is thinned to 500 slices. To bound the points that you keep in state,
/// call `thinned(toSlices:)` on them.
public struct LineChart: View {
  /// One reading.
  public struct Point: Codable, Hashable, Sendable {
    /// Where it is along the bottom.
    public var x: Double
    /// The reading. `nil` breaks the line.
    public var y: Double?

    /// Creates a reading, or a gap.
    public init(x: Double, y: Double?) {
      self.x = x
      self.y = y
    }
  }

  /// One line.
  public struct Series: Sendable {
    fileprivate let label: String
    fileprivate let points: [Point]
    fileprivate let color: Color?
    private var reading: (text: String, color: Color?)?

    /// Creates a line through points, in their order. With no colour, it gets one that differs from its neighbours'.
    /// Of more points than a screen can tell apart, it keeps the peaks, the troughs and the gaps.
    public init(_ label: String = "", points: [Point], color: Color? = nil) {
      (self.label, self.points, self.color) = (label, points.thinned(toSlices: 500), color)
    }

    /// Creates a line through readings at 0, 1, 2 and so on.
    public init(_ label: String = "", values: [Double?], color: Color? = nil) {
      self.init(label, points: values.enumerated().map { Point(x: Double($0), y: $1) }, color: color)
    }

    /// Gives the legend other words for the current value than the last point's number.
    public func reading(_ text: String, color: Color? = nil) -> Series {
      var series = self
      series.reading = (text, color)
      return series
    }

    fileprivate var props: Value.Object {
      Value.Object(present: [
        "label": .nonEmpty(label), "color": color?.value, "text": reading.map { .string($0.text) },
        "textColor": reading?.color?.value,
        "points": .array(points.map { [.double($0.x), .finite($0.y) ?? .null] }),
      ])
    }
  }

  /// A dashed line across the chart, at a value that matters.
  public struct Threshold: Sendable {
    fileprivate let props: Value.Object

    /// Creates one. An axis with an open end reaches far enough to show it.
    public init(_ value: Double, color: Color = .warning) {
      props = Value.Object(present: ["value": .finite(value), "color": color.value])
    }
  }

  /// What an axis spans, and how its numbers are written.
  public struct Axis: Sendable {
    fileprivate var props: Value.Object

    private init(_ range: ClosedRange<Double>?, unit: String = "", decimals: Int? = nil, format: Value? = nil)
    {
      props = Value.Object(present: [
        "minimum": .finite(range?.lowerBound), "maximum": .finite(range?.upperBound), "unit": .nonEmpty(unit),
        "decimals": decimals.map(Value.int), "format": format,
      ])
    }

    /// Numbers, each followed by `unit`. With no range it spans the points, and with no `decimals` it has enough.
    public static func number(in range: ClosedRange<Double>? = nil, unit: String = "", decimals: Int? = nil)
      -> Axis
    {
      Axis(range, unit: unit, decimals: decimals)
    }

    /// Seconds, written as `30s`, `5m` or `2h`. For readings up to now, count back from 0.
    public static func time(in range: ClosedRange<Double>? = nil) -> Axis { Axis(range, format: "seconds") }

    /// Seconds from `origin`, written as times and dates in the zone of whoever is looking.
    public static func clock(
      in range: ClosedRange<Double>? = nil, origin: Date = Date(timeIntervalSince1970: 0)
    )
      -> Axis
    {
      var axis = time(in: range)
      axis.props["origin"] = .finite(origin.timeIntervalSince1970)
      return axis
    }

    /// Bytes, written as `256 MiB`, and followed by `unit`, such as `/s`.
    public static func bytes(in range: ClosedRange<Double>? = nil, unit: String = "") -> Axis {
      Axis(range, unit: unit, format: "bytes")
    }

    /// How long things take, in seconds, written as `500 ms` or `5 min`.
    public static func duration(in range: ClosedRange<Double>? = nil) -> Axis {
      Axis(range, format: "duration")
    }

    /// Fixes one end, or both. An end that is `nil` follows the points.
    public func limited(minimum: Double? = nil, maximum: Double? = nil) -> Axis {
      var axis = self
      (axis.props["minimum"], axis.props["maximum"]) = (.finite(minimum), .finite(maximum))
      return axis
    }
  }

  /// A `seriesChart` node, around a sparkline for each series for clients that do not know it.
  public let body: AnyView

  /// Creates a chart. Its legend has each labelled series, with its last reading.
  public init(_ series: [Series], x: Axis = .number(), y: Axis = .number(), thresholds: [Threshold] = []) {
    let props = Value.Object(present: [
      "series": .array(series.map { .object($0.props) }), "x": x.props.isEmpty ? nil : .object(x.props),
      "y": y.props.isEmpty ? nil : .object(y.props),
      "thresholds": thresholds.isEmpty ? nil : .array(thresholds.map { .object($0.props) }),
    ])
    let fallback = Group {
      for line in series {
        HStack {
          Text(line.label)
          Sparkline(line.points.suffix(80).map(\.y)).color(line.color)
        }
      }
    }
    body = AnyView(.seriesChart, props, content: fallback.body)
  }
}
