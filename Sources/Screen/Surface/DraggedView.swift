/// A press in a node that wants `pointerDrag`, until the release.
struct DraggedView {
  private let element: ScreenElement
  /// Positions count from where the view was, so that one which follows the pointer does not chase itself.
  private let corner: Point
  private let start: Point
  /// `nil` until the pointer leaves the cell of the press: a click is no drag.
  private var last: Point?

  init(_ element: ScreenElement, at point: Point) {
    (self.element, corner, start) = (element, element.content.origin, point)
  }

  mutating func move(to point: Point) -> [Node.Event] {
    guard point != last ?? start else { return [] }
    last = point
    return events(at: point, hasEnded: false)
  }

  func end(at point: Point) -> [Node.Event] { last == nil ? [] : events(at: point, hasEnded: true) }

  private func events(at point: Point, hasEnded: Bool) -> [Node.Event] {
    guard element.isEnabled, element.box.events.contains(.pointerDrag) else { return [] }
    let value: Value = [
      "x": .int(point.x - corner.x), "y": .int(point.y - corner.y), "startX": .int(start.x - corner.x),
      "startY": .int(start.y - corner.y), "ended": .bool(hasEnded),
    ]
    return [element.event(.pointerDrag, value)]
  }
}
