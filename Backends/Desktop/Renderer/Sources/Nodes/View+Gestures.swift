/// What a view has done about the optional events of any node.
struct Gestures {
  fileprivate var listening: Set<String> = []
  fileprivate var lastSent: [String: Value] = [:]
}

extension View {
  func listenForGestures() {
    for name in props.texts("events") where gestures.listening.insert(name).inserted {
      switch name {
      case "click": listenForClicks()
      case "pointerDrag": listenForDrags()
      case "sizeChange": watchPainting()
      case "hover":
        let motion = widget.addController(gtk_event_controller_motion_get_type())
        listen(motion, "motion") { [self] in emitIfNew("hover", .object(place($0[0].number, $0[1].number))) }
        listen(motion, "leave") { [self] _ in emitIfNew("hover", .null) }
      default: break
      }
    }
  }

  func watchPainting() {
    if !surface.watchers.contains(where: { $0 === self }) { surface.watchers.append(self) }
  }

  func reportSize() {
    guard props.list("events").contains("sizeChange"), gtk_widget_get_mapped(widget()) != 0 else { return }
    // In a bar a pane is as large as its content, so it is told the room that it may take.
    let size =
      surface.isInBar
      ? ["x": 40, "y": 1] : place(Double(widget.width), Double(widget.height))
    emitIfNew("sizeChange", ["width": size["x"] ?? 0, "height": size["y"] ?? 0])
  }

  private func place(_ x: Double, _ y: Double) -> Value.Object {
    ["x": .int(Int((x / cell.width).rounded(.down))), "y": .int(Int((y / cell.height).rounded(.down)))]
  }

  private func emitIfNew(_ event: String, _ value: Value) {
    if gestures.lastSent.updateValue(value, forKey: event) != value, wants(event) || event == "sizeChange" {
      emit(event, value)
    }
  }

  /// Whether a press at a point is its own, and not that of a control or another taker inside it.
  private func owns(_ event: String, x: Double, y: Double) -> Bool {
    let inner = Object(gtk_widget_pick(widget(), x, y, GTK_PICK_DEFAULT)).flatMap(View.around) ?? self
    return wants(event)
      && !inner.ancestry.prefix { $0 !== self }.contains { $0.control != nil || $0.wants(event) }
  }

  private func listenForClicks() {
    let gesture = widget.addController(gtk_gesture_click_get_type(), ["button": 0])
    listen(gesture, "pressed") { [self] in
      let (count, x, y) = (Int($0[0].number), $0[1].number, $0[2].number)
      let button = ["left", "middle", "right"][
        safe: Int(gtk_gesture_single_get_current_button(gesture())) - 1]
      guard let button, owns("click", x: x, y: y) else { return }
      if takeFocus() { shell.focus.settle() }
      var click = place(x, y)
      (click["button"], click["count"]) = (.string(button), .int(2 - count % 2))
      emit("click", .object(click), steers: true)
    }
  }

  private func listenForDrags() {
    let gesture = widget.addController(gtk_gesture_drag_get_type())
    // The node may move under the pointer, so the way is measured in the window.
    var (start, origin, hasMoved): (Painter.Point?, Painter.Point, Bool) = (nil, (0, 0), false)
    let pointer = { () -> Painter.Point in
      var (x, y) = (0.0, 0.0)
      gtk_event_controller_get_current_event(gesture()).map { _ = gdk_event_get_position($0, &x, &y) }
      return (x, y)
    }
    listen(gesture, "drag-begin") { [self] in
      let (x, y) = ($0[0].number, $0[1].number)
      (start, origin, hasMoved) = (owns("pointerDrag", x: x, y: y) ? (x, y) : nil, pointer(), false)
    }
    for (signal, ended) in [("drag-update", false), ("drag-end", true)] {
      listen(gesture, signal) { [self] _ in
        guard let start else { return }
        let first = place(start.x, start.y)
        var drag = place(start.x + pointer().x - origin.x, start.y + pointer().y - origin.y)
        hasMoved = hasMoved || drag != first
        (drag["startX"], drag["startY"], drag["ended"]) = (first["x"], first["y"], .bool(ended))
        if hasMoved { emitIfNew("pointerDrag", .object(drag)) }
      }
    }
  }
}
