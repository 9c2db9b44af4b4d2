/// A tree of nodes, the views that draw it, and its focus. A pane is one, and an overlay has one.
class Surface {
  /// What names it in a request.
  let address: Value.Object
  let toasts = Object(adw_toast_overlay_get_type(), ["hexpand": true, "vexpand": true])
  /// In a page's bar it is as large as its content.
  let isInBar: Bool
  var title = ""
  /// By node id.
  var views: [String: View] = [:]
  /// The node that is to get the focus next.
  var wanted: String?
  /// The views that have something to do after each painting.
  var watchers: [View] = []
  var dialogs: [DialogView] = [] { didSet { layOut() } }
  private(set) var root: View?

  private let body = Flex(.column, style: "body")
  private let layers = Flex(.layers)
  private let base: Object
  /// Where the focus last was outside a dialog.
  private var lastFocused: View?
  private var isChanged = false

  init(_ address: Value.Object, isInBar: Bool = false) {
    (self.address, self.isInBar) = (address, isInBar)
    base = isInBar ? body.widget : .scroller(body.widget)
    base.set(["focusable": true])
    if address["overlay"] != nil { base.set(["overlay-scrolling": false]) }
    toasts.set(["child": layers.widget])
    layOut()
  }

  var widget: Object { toasts }
  /// What knows its height at a width, which `widget` does not.
  var content: Object { layers.widget }
  /// The one in front, which keeps the focus.
  var dialog: DialogView? { dialogs.last }
  /// The views that Tab stops at.
  var stops: [View] { (dialog ?? root)?.stops ?? [] }

  var focusedView: View? {
    guard widget.holdsFocus, let focused = Object(gtk_window_get_focus(shell.window())) else { return nil }
    return View.around(focused)?.ancestry.first { $0.focusTarget != nil }
  }

  func draw(_ node: Node) {
    if root?.canShow(node) != true {
      root?.retire()
      root = View.make(node, in: self, under: nil)
    }
    root?.update(node)
    body.items = root.flatMap { $0.floats ? nil : [$0.item(inRow: false)] } ?? []
    isChanged = true
  }

  func settle() {
    guard isChanged else { return }
    isChanged = false
    for view in views.values { view.settle() }
  }

  func restyle() { for view in views.values { view.restyle() } }

  /// With no view, it takes the focus itself.
  func focus(_ view: View?) {
    if view?.takeFocus() != true { gtk_widget_grab_focus((dialog?.sheet.card.widget ?? base)()) }
  }

  /// Takes the focus if it has none, if a node has asked for it, or if its holder has gone.
  func keepFocus(isArriving: Bool) {
    let isInScope = { [dialog] (view: View) in view.ancestry.first { $0 is DialogView } === dialog }
    let current = focusedView.flatMap { isInScope($0) ? $0 : nil }
    if let asked = views[wanted ?? ""], isInScope(asked),
      let stop = asked.focusTarget == nil ? asked.stops.first : asked
    {
      if stop === current || stop.takeFocus() { wanted = nil }
    } else if current == nil, isArriving || dialog != nil || !isOnText {
      // A row's field that has gone leaves the focus to its list.
      let known = lastFocused.map { views[$0.node.id] ?? $0 }?.ancestry.first {
        views[$0.node.id] === $0 && $0.focusTarget != nil
      }
      focus(known.flatMap { isInScope($0) ? $0 : nil } ?? stops.first)
    }
    if dialog == nil { lastFocused = focusedView ?? lastFocused }
  }

  /// Whether the focus is in a text that somebody is selecting.
  private var isOnText: Bool {
    widget.holdsFocus && Object(gtk_window_get_focus(shell.window()))?.isA(gtk_label_get_type()) == true
  }

  private func layOut() {
    layers.items =
      [.init(widget: base, content: body.widget)] + dialogs.map { .init(widget: $0.sheet.widget) }
    base.set(["can-focus": dialogs.isEmpty])
  }
}
