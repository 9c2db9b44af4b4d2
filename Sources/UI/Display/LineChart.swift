/// Series of readings as lines, with axes and a legend.
///
///     LineChart(
///       [LineChart.Series("api", points: state.api), LineChart.Series("pay", points: state.pay)],
///       x: .time(in: -300...0), y: .number(unit: " ms"))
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

    /// Creates a line through points, in their order. With no colour, it gets one that differs from its neighbours'.
    public init(_ label: String = "", points: [Point], color: Color? = nil) {
      (self.label, self.points, self.color) = (label, points.filter(\.x.isFinite), color)
    }

    /// Creates a line through readings at 0, 1, 2 and so on.
    public init(_ label: String = "", values: [Double?], color: Color? = nil) {
      self.init(label, points: values.enumerated().map { Point(x: Double($0), y: $1) }, color: color)
    }

    fileprivate var props: Value.Object {
      Value.Object(present: [
        "label": .nonEmpty(label), "color": color?.value,
        "points": .array(points.map { [.double($0.x), .finite($0.y) ?? .null] }),
      ])
    }
  }

  /// What an axis spans, and how its numbers are written.
  public struct Axis: Sendable {
    fileprivate let props: Value.Object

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
  }

  /// A `seriesChart` node, around a sparkline for each series for clients that do not know it.
  public let body: AnyView

  /// Creates a chart. Its legend has each labelled series, with its last reading.
  public init(_ series: [Series], x: Axis = .number(), y: Axis = .number()) {
    let props = Value.Object(present: [
      "series": .array(series.map { .object($0.props) }), "x": x.props.isEmpty ? nil : .object(x.props),
      "y": y.props.isEmpty ? nil : .object(y.props),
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
