/// Labelled bars with their readings, upright or on their side.
final class BarChartElement: ScreenElement {
  private struct Bar {
    let label: String
    let value: Double?
    let reading: String
    let styling: Styling

    init(_ props: Value.Object) {
      (label, value, styling) = (props.text("label"), props["value"]?.finite, Styling(props))
      reading =
        props["text"]?.shownText ?? value.map { $0.written(decimals: $0.rounded(decimals: 2).decimals) } ?? ""
    }
  }

  private var bars: [Bar] = []
  private var direction = Direction.vertical
  private var scale = Scale([:])
  private var labelWidth = 0
  private var readingWidth = 0

  override func read(_ props: Value.Object) {
    bars = props.objects("bars").map(Bar.init)
    direction = Direction(props["axis"]) ?? .vertical
    let values = bars.compactMap(\.value)
    scale = Scale(props, minimum: min(0, values.min() ?? 0), maximum: values.max() ?? 0)
    labelWidth = bars.reduce(0) { max($0, $1.label.cellWidth) }
    readingWidth = bars.reduce(0) { max($0, $1.reading.cellWidth) }
  }

  override func grows(_ direction: Direction) -> Bool { true }

  private var idealBarWidth: Int { max(3, labelWidth, readingWidth) }

  override func measureWidth() -> Demand {
    let ideal = direction == .vertical ? bars.count * (idealBarWidth + 1) - 1 : labelWidth + readingWidth + 22
    return Demand(minimum: 1, ideal: max(0, ideal))
  }

  override func measureHeight(forWidth width: Int) -> Demand {
    direction == .vertical ? Demand(minimum: 1, ideal: 8) : Demand(minimum: 1, ideal: bars.count)
  }

  override func paintContent(_ painter: Painter) {
    if !bars.isEmpty { direction == .vertical ? paintUpright(painter) : paintOnSide(painter) }
  }

  /// Draws a bar in `room`, and returns the cells that it takes along it.
  private func paint(_ bar: Bar, in room: Rect, _ inherited: Painter) -> Int {
    var painter = inherited
    painter.apply(bar.styling)
    guard let value = bar.value, !room.isEmpty else { return 0 }
    let eighths = max(value == 0 ? 0 : 1, scale.steps(of: value, outOf: 8 * room.size[direction]))
    painter.bar(eighths: eighths, direction, in: room, style: painter.accent)
    return (eighths + 7) / 8
  }

  private func paintUpright(_ painter: Painter) {
    let pitch = ((content.width + 1) / bars.count).clamped(1, max(idealBarWidth, 8) + 1)
    let width = max(1, pitch - 1)
    let hasLabels = labelWidth > 0 && content.height > 1
    let hasReadings = (1...width).contains(readingWidth) && content.height > 2
    for (index, bar) in bars.prefix(content.width).enumerated() {
      let column = Rect(x: content.x + index * pitch, y: content.y, width: width, height: content.height)
      let room = column.inset(by: Insets(top: hasReadings ? 1 : 0, bottom: hasLabels ? 1 : 0))
      let length = paint(bar, in: room, painter)
      if hasReadings { painter.write(bar.reading, in: column.row(room.height - length), at: .center) }
      if hasLabels {
        painter.write(bar.label, in: column.row(column.height - 1), at: .center, style: painter.style(.muted))
      }
    }
  }

  private func paintOnSide(_ painter: Painter) {
    let left = labelWidth == 0 ? 0 : min(labelWidth + 1, content.width / 2)
    let right = readingWidth == 0 || left + readingWidth + 1 >= content.width ? 0 : readingWidth + 1
    for (index, bar) in bars.prefix(content.height).enumerated() {
      let row = content.row(index)
      painter.write(
        bar.label, in: Rect(x: row.x, y: row.y, width: left - 1, height: 1), style: painter.style(.muted))
      let length = paint(bar, in: row.inset(by: Insets(right: right, left: left)), painter)
      if right > 0 { painter.write(bar.reading, x: row.x + left + length + min(length, 1), y: row.y) }
    }
  }
}
