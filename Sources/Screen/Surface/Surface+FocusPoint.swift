extension Surface {
  /// The line of the screen that has the focused list's selected row, as of the last drawing.
  var selectedRowY: Int? {
    (focus.element as? ListElement).flatMap { $0.focusRect == $0.frame ? nil : $0.focusRect.y }
  }

  /// The cell for a screen reader to read from, as of the last drawing. With no control, it is the first of all.
  package var focusPoint: Point {
    guard let element = focus.element else { return Point(x: rect.x, y: rect.y) }
    if let popup, popup.highlighted != nil { return popup.focusPoint }
    // The wheel may have moved the control out of view.
    let scrollers = element.lineage(upTo: scene.scope).filter { $0 is ScrollElement }
    return (scrollers.map(\.frame) + [rect]).reduce(element.focusPoint) { point, frame in
      Point(x: point.x.clamped(frame.x, frame.maxX - 1), y: point.y.clamped(frame.y, frame.maxY - 1))
    }
  }
}
