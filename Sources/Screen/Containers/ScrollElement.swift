/// A column that scrolls. Its last cell across is always kept for the indicator, so that the text
/// wraps the same way whether or not there is one.
final class ScrollElement: StackElement {
  private var viewport = Viewport()

  override func grows(_ direction: Direction) -> Bool { true }

  private func innerWidth(_ width: Int) -> Int { width > 1 ? width - 1 : width }

  override func measureWidth() -> Demand { super.measureWidth().followed(by: Demand(1)) }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, ideal: super.measureHeight(forWidth: innerWidth(width)).ideal)
  }

  override func arrange() {
    let width = innerWidth(content.width)
    let heights = heightDemands(forWidth: width).map(\.ideal)
    viewport.resize(length: content.height, total: max(0, heights.reduce(-spacing) { $0 + $1 + spacing }))
    let room = Rect(x: content.x, y: content.y - viewport.offset, width: width, height: content.height)
    if viewport.overflows {
      placeColumn(heights: heights, spacing: spacing, in: room)
    } else {
      arrangeColumn(in: room)
    }
  }

  override func reveal(_ rect: Rect) -> Bool {
    let top = rect.y - content.y + viewport.offset
    return viewport.reveal(top..<(top + rect.height))
  }

  override func paintContent(_ painter: Painter) {
    super.paintContent(painter)
    viewport.paint(in: content, isFocused: painter.isFocused(self), painter)
  }

  /// With a control inside, it gets the keys that the control leaves.
  override var isControl: Bool { !holdsControl }

  override func needsLayout(for key: Key) -> Bool { viewport.distance(for: key, times: 1) != nil }

  override func move(by key: Key, times: Int) -> [Node.Event]? {
    guard viewport.overflows, let distance = viewport.distance(for: key, times: times) else { return nil }
    viewport.scroll(by: distance)
    return []
  }

  override var takesPresses: Bool { true }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    viewport.isOnIndicator(point, in: content) ? drag(to: point) : nil
  }

  override func drag(to point: Point) -> [Node.Event]? {
    viewport.drag(to: point, in: content)
    return []
  }

  override func scroll(columns: Int, rows: Int) -> Bool { viewport.scroll(by: rows) }

  override var hints: [KeyHint] { viewport.overflows ? [KeyHint(.upDown, "scroll")] : [] }
}
