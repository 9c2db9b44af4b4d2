extension ViewerScreen {
  /// Activates what shows this label: in the open overlay, or else in a pane, or else a page's tab.
  package func tap(label: String) throws(FacetError) {
    if try tapInFirstSurface({ surface throws(FacetError) in try surface.tap(label: label) }) { return }
    let tabs = overlay == nil && viewer.pages.count > 1 ? screen.tabs.map(\.title) : []
    guard !tabs.contains(label) else { return try viewer.show(page: label) }
    let labels =
      (overlay.map { [$0.surface] } ?? visiblePanes.map(\.surface)).flatMap(\.tappableLabels) + tabs
    throw FacetError(.notFound, "nothing to tap is labelled \(label.quoted)\(label.suggestion(from: labels))")
  }

  /// Activates the node with this id, in the focused pane if it has one.
  package func tap(id: String) throws(FacetError) {
    if try tapInFirstSurface({ surface throws(FacetError) in try surface.tap(id: id) }) { return }
    throw FacetError(.notFound, "nothing on the page has the id \(id.quoted)")
  }

  /// Returns whether some surface had the target.
  private func tapInFirstSurface(_ tap: (Surface) throws(FacetError) -> Void) throws(FacetError) -> Bool {
    draw()
    let candidates: [(pane: DrawnPane?, surface: Surface)] =
      overlay.map { [(nil, $0.surface)] } ?? panesFromFocus.map { ($0, $0.surface) }
    for (pane, surface) in candidates {
      do {
        try tap(surface)
        pane.map(focus)
        return true
      } catch {
        guard error.code == .notFound else { throw error }
      }
    }
    return false
  }

  func handle(_ mouse: Mouse) {
    guard usesMouse else { return }
    // Earlier inputs may have moved things. A refresh may have too, but its person has not seen that.
    if hasActedSinceFrame { draw() }
    let point = Point(x: mouse.x, y: mouse.y)
    if let overlay { return handle(mouse, at: point, in: overlay) }
    let pane = visiblePanes.first { $0.frame.contains(point) }
    switch mouse.action {
    case .press:
      pressed = pane
      pane.map(focus)
      pane?.surface.handle(mouse)
      screen.tabBar.page(at: point).map(viewer.show(page:))
      if screen.noticeArea.contains(point) { clickNotices() }
    case .drag: pressed?.surface.handle(mouse)
    case .release: pressed.take()?.surface.handle(mouse)
    case .scroll: pane?.surface.handle(mouse)
    case .move:
      if hovered !== pane { endHover() }
      hovered = pane
      pane?.surface.handle(mouse)
    }
  }

  /// Opens a job's output if a notice has any, and otherwise dismisses them.
  private func clickNotices() {
    if let notice = notices.shown.first(where: \.hasOutput) {
      viewer.open(notice)
    } else {
      viewer.dismissNotices()
    }
  }

  func endHover() { hovered.take()?.surface.handle(Mouse(.move, x: -1, y: -1)) }

  private func handle(_ mouse: Mouse, at point: Point, in window: OverlayWindow) {
    switch mouse.action {
    case .press where !window.frame.contains(point): window.overlay.close()
    case .scroll(_, let rows) where rows != 0 && window.overlay.kind == .palette:
      _ = viewer.press(Key(rows > 0 ? .down : .up), at: window.surface.focusPath)
    default: window.surface.handle(mouse)
    }
  }
}
