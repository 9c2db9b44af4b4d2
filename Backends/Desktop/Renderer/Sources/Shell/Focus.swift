/// Keeps GTK's focus and the viewer's in step. What a key means depends on it.
final class Focus {
  /// The view that has it.
  private(set) var view: View?
  /// Where the viewer was last told that it is, as the params of `focus`.
  private(set) var place: Value.Object?
  /// The pane that has it, or will again when an overlay closes.
  private var pane: Pane?
  /// The views around it that were told so.
  private var told: [View] = []
  private var unanswered = 0
  private var isMoving = false

  private var widget: Object? { Object(gtk_window_get_focus(shell.window())) }
  var isInHeader: Bool { shell.header.widget.holdsFocus }
  var isInPopup: Bool { widget.flatMap { gtk_widget_get_ancestor($0(), gtk_popover_get_type()) } != nil }

  /// Does as the viewer has done.
  func follow(_ new: Value, after old: Value?, isRearranged: Bool) {
    let isAsked = old.map { $0["request"] != new["request"] } ?? false
    // What the viewer says while it has yet to hear of a click is about to be overruled.
    guard isAsked || isRearranged || new["feature"] != old?["feature"] && unanswered == 0,
      let next = shell.page.panes.first(where: { $0.id == new.text("feature") }),
      isAsked || isRearranged || next !== pane
    else { return }
    if isAsked { next.wanted = new["node"]?.string }
    move(to: next)
  }

  func move(to pane: Pane) { (self.pane, isMoving, place) = (pane, true, nil) }

  /// Puts the focus where it belongs if it is not there, and tells those who must know.
  func settle() {
    view?.sendDraft()
    guard client.isOpen, !isInPopup else { return }
    if !isMoving, let clicked = shell.page.panes.first(where: \.widget.holdsFocus), clicked !== pane {
      (pane, clicked.wanted) = (clicked, nil)
    }
    guard let surface = shell.overlay?.surface ?? pane else { return }
    let isAway = isInHeader && shell.overlay == nil && gtk_window_get_focus_visible(shell.window()) != 0
    if isMoving || !isAway { surface.keepFocus(isArriving: isMoving) }
    isMoving = false
    view = surface.focusedView
    guard surface.widget.holdsFocus else { return }
    var new = surface.address
    new["node"] = view.map { .string($0.node.id) }
    guard new != place else { return }
    place = new
    tell(view?.ancestry.filter { $0.wants("focus") } ?? [])
    unanswered += 1
    shell.keyboard.request("focus", new, holding: .allButTyping) { [unowned self] _ in unanswered -= 1 }
  }

  /// Moves as Tab does: through the controls in the order of their nodes, and from the last to the header.
  func step(isForward: Bool) {
    let front = shell.overlay?.surface ?? (pane?.dialog == nil ? nil : pane)
    var stops = (front.map { [$0] } ?? shell.page.panes).flatMap { surface -> [(Surface, View?)] in
      surface.stops.isEmpty ? [(surface, nil)] : surface.stops.map { (surface, $0) }
    }
    if !isForward { stops.reverse() }
    let index = stops.firstIndex { $0.widget.holdsFocus && ($1 === view || view == nil) } ?? -1
    gtk_window_set_focus_visible(shell.window(), 1)
    if front == nil, index == stops.count - 1 {
      gtk_window_set_focus(shell.window(), nil)
      if gtk_widget_child_focus(shell.header.widget(), isForward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD)
        != 0
      {
        return
      }
    }
    guard let (surface, next) = stops[safe: (index + 1) % max(stops.count, 1)] else { return }
    surface.focus(next)
    settle()
  }

  private func tell(_ around: [View]) {
    for view in told where !around.contains(where: { $0 === view }) { view.emit("focus", false) }
    for view in around where !told.contains(where: { $0 === view }) { view.emit("focus", true) }
    told = around
  }
}
