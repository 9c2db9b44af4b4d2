/// How far some work has come.
public struct ProgressBar: View {
  /// A `progressBar` node.
  public let body: AnyView

  /// Creates a bar for a fraction from 0 to 1.
  public init(_ label: String = "", value: Double) {
    body = AnyView(.progressBar, Value.Object(present: ["label": .nonEmpty(label), "value": .finite(value)]))
  }
}

/// A reading within a range.
public struct Gauge: View {
  /// A `gauge` node.
  public let body: AnyView

  /// Creates a gauge. `text` is the reading as it is shown; by default, a percentage.
  public init(_ label: String = "", value: Double, in range: ClosedRange<Double> = 0...1, text: String? = nil)
  {
    let props = Value.Object(present: [
      "label": .nonEmpty(label), "value": .finite(value), "minimum": .finite(range.lowerBound),
      "maximum": .finite(range.upperBound), "text": text.map(Value.string),
    ])
    body = AnyView(.gauge, props)
  }
}

/// Work of unknown length. The backend animates it.
public struct Spinner: View {
  /// A `spinner` node.
  public let body: AnyView

  /// Creates a spinner, with the label after it.
  public init(_ label: String = "") {
    body = AnyView(.spinner, Value.Object(present: ["label": .nonEmpty(label)]))
  }
}
