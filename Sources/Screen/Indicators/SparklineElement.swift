/// The last values of a series, a column each.
final class SparklineElement: ScreenElement {
  private var values: [Double?] = []

  override func read(_ props: Value.Object) { values = props["values"]?.array?.map(\.finite) ?? [] }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand { Demand(minimum: 1, ideal: values.count) }

  override func paintContent(_ painter: Painter) {
    let shown = values.suffix(content.width)
    let known = shown.compactMap(\.self)
    let scale = Scale(node.props, minimum: known.min() ?? 0, maximum: known.max() ?? 0)
    for case (let column, let value?) in shown.enumerated() {
      // The lowest value still shows, unlike a gap.
      let eighths = 1 + scale.steps(of: value, outOf: 8 * content.height - 1)
      let place = Rect(x: content.x + column, y: content.y, width: 1, height: content.height)
      painter.bar(eighths: eighths, .vertical, in: place, style: painter.accent)
    }
  }
}
