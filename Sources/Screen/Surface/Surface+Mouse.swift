/// What a surface remembers about the mouse.
struct PointerState {
  /// The element that took the press, and gets the drags until the release.
  var captor: ScreenElement?
  /// The view that gets them if no control took the press.
  var dragged: DraggedView?
  /// The elements that were sent `hover`, and where in them the pointer was.
  var hovered: [(element: ScreenElement, point: Point)] = []
}

extension Surface {
  /// Whether anything that was last drawn follows the pointer.
  package var wantsHover: Bool { scene.root.traits.contains(.hover) }

  /// Says whether anything used it. Its coordinates are the grid's.
  @discardableResult
  package func handle(_ mouse: Mouse) -> Bool {
    defer { if mouse.action != .move { forgetShown() } }
    return asShown { respond(to: mouse) }
  }

  private func respond(to mouse: Mouse) -> Bool {
    settle()
    if offerToPopup(mouse) { return true }
    let point = Point(x: mouse.x, y: mouse.y)
    let path = scene.path(at: point)
    switch mouse.action {
    case .press(let button, let count):
      let path = focus(along: path)
      for case let list as ListElement in path.reversed() { send(list.select(at: point)) }
      pointer.captor = press(path, at: point, button: button, count: count) {
        $0.click(at: point, count: count)
      }
      let view = path.first { $0.box.events.contains(.pointerDrag) }
      pointer.dragged =
        button == .left && pointer.captor == nil ? view.map { DraggedView($0, at: point) } : nil
      return !path.isEmpty || (!scene.dialogs.isEmpty && rect.contains(point))
    case .drag where pointer.dragged != nil:
      send(pointer.dragged?.move(to: point) ?? [])
      return true
    case .drag:
      guard let captor = pointer.captor, captor.isEnabled, captor.isInside(scene.scope),
        let events = captor.drag(to: point)
      else { return hover(path, at: point) }
      setNeedsLayout()
      send(events)
      return true
    case .release where pointer.dragged != nil:
      send(pointer.dragged.take()?.end(at: point) ?? [])
      return true
    case .release:
      return pointer.captor.take() != nil
    case .move:
      return hover(path, at: point)
    case .scroll(let columns, let rows):
      guard path.contains(where: { $0.scroll(columns: columns, rows: rows) }) else { return false }
      setNeedsLayout()
      return true
    }
  }

  /// Gives the focus to what was pressed, and returns the elements that are left after that: a node that
  /// loses the focus may change the tree. A path goes from the innermost element outward.
  func focus(along path: [ScreenElement]) -> [ScreenElement] {
    let stop = path.first(where: \.isFocusStop)
    // A press in a list leaves the focus with the list, whose keys then go on working, unless it is for typing
    // or choosing. One on a split's divider is for dragging it, and leaves the focus where it is.
    let keepsFocus = stop is EditableElement || stop is ChoiceElement
    if let stop = keepsFocus ? stop : path.first(where: { $0 is ListElement }) ?? stop,
      !(stop is DividerElement && stop.isControl)
    {
      giveFocus(to: stop)
    }
    setNeedsLayout()
    return path.filter(\.isEnabled)
  }

  /// Offers a press to each element until one takes it, and returns that one.
  /// `response` gives a control's own answer to the left button.
  @discardableResult
  func press(
    _ path: [ScreenElement], at point: Point, button: Mouse.Button, count: Int,
    response: (ScreenElement) -> [Node.Event]?
  ) -> ScreenElement? {
    // Selecting a row may have changed it.
    sync()
    for element in path where element.isEnabled {
      let events = button == .left ? response(element) : nil
      let wantsClick = element.box.events.contains(.click)
      guard events != nil || wantsClick else { continue }
      send((events ?? []) + (wantsClick ? [element.clickEvent(at: point, button: button, count: count)] : []))
      return events == nil ? nil : element
    }
    return nil
  }

  private func hover(_ path: [ScreenElement], at point: Point) -> Bool {
    let old = pointer.hovered
    pointer.hovered = path.filter { $0.box.events.contains(.hover) }.map { ($0, $0.local(point)) }
    let left = old.map(\.element).filter { element in
      element.isEnabled && element.box.events.contains(.hover) && !path.contains { $0 === element }
    }
    let moved = pointer.hovered.filter { new in
      !old.contains { $0.element === new.element && $0.point == new.point }
    }
    send(left.map { $0.event(.hover) })
    send(moved.map { $0.element.event(.hover, ["x": .int($0.point.x), "y": .int($0.point.y)]) })
    return !left.isEmpty || !moved.isEmpty
  }
}

extension ScreenElement {
  fileprivate func local(_ point: Point) -> Point { Point(x: point.x - content.x, y: point.y - content.y) }

  fileprivate func clickEvent(at point: Point, button: Mouse.Button, count: Int) -> Node.Event {
    let place = local(point)
    return event(
      .click,
      ["x": .int(place.x), "y": .int(place.y), "button": .string(button.rawValue), "count": .int(count)])
  }
}
