/// A small chart of a series. When there is no room for all of it, the end is shown.
public struct Sparkline: View {
  /// A `sparkline` node.
  public let body: AnyView

  /// Creates a chart in which `nil` is a gap. With no range, it spans the values.
  public init(_ values: [Double?], in range: ClosedRange<Double>? = nil) {
    let props = Value.Object(present: [
      "values": .array(values.map { .finite($0) ?? .null }),
      "minimum": .finite(range?.lowerBound), "maximum": .finite(range?.upperBound),
    ])
    body = AnyView(.sparkline, props)
  }
}

/// Labelled bars.
public struct BarChart: View {
  /// A label and a value, with the text and colour that it is shown in.
  public struct Bar: Sendable {
    fileprivate let props: Value.Object

    /// Creates a bar. `text` is the value as it is shown; with no value, the bar is a gap.
    public init(_ label: String, value: Double?, text: String? = nil, color: Color? = nil) {
      props = Value.Object(present: [
        "label": .string(label), "value": .finite(value), "text": text.map(Value.string),
        "color": color?.value,
      ])
    }
  }

  /// A `barChart` node.
  public let body: AnyView

  /// Creates a chart of bars that stand, or that lie if `isHorizontal`. With no range, it spans the values.
  public init(_ bars: [Bar], in range: ClosedRange<Double>? = nil, isHorizontal: Bool = false) {
    let props = Value.Object(present: [
      "bars": .array(bars.map { .object($0.props) }), "axis": isHorizontal ? "horizontal" : nil,
      "minimum": .finite(range?.lowerBound), "maximum": .finite(range?.upperBound),
    ])
    body = AnyView(.barChart, props)
  }
}
