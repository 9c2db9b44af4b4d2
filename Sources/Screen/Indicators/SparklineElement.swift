/// The last values of a series, a column each.
final class SparklineElement: ScreenElement {
  private var values: [Double?] = []

  override func read(_ props: Value.Object) { values = props["values"]?.array?.map(\.finite) ?? [] }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: values.count) }

  override func paintContent(_ painter: Painter) {
    painter.sparkline(
      Array(values.suffix(content.width)), bounds: node.props, in: content, style: painter.accent)
  }
}
