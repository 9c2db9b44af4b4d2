/// A number in a range. It changes while it is moved, not on release.
///
/// Left and Right move it by a step, or by ten with Shift. Home and End go to its ends.
public struct Slider: View {
  /// A `slider` node.
  public let body: AnyView

  /// Creates a slider. By default a step is a hundredth of the range.
  public init(
    _ label: String = "", value: Binding<Double>, in range: ClosedRange<Double> = 0...1, step: Double? = nil
  ) {
    let props = Value.Object(present: [
      "label": .nonEmpty(label), "value": .finite(value.value), "minimum": .finite(range.lowerBound),
      "maximum": .finite(range.upperBound), "step": .finite(step),
    ])
    let change = EventHandler(.change) { proposed in
      let number = try proposed.decoded(as: Double.self)
      guard number.isFinite else { throw FacetError(.invalid, "the number is not finite") }
      value.value = min(max(number, range.lowerBound), range.upperBound)
    }
    body = AnyView(.slider, props, handlers: [change])
  }
}
