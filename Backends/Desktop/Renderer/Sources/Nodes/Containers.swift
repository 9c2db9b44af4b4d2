// Kinds that arrange other nodes, or stand above them.

/// A `stack`, and any kind that is not known.
class StackView: View {
  private(set) lazy var flex = Flex(.column, role: role)

  private var role: GtkAccessibleRole {
    ["listbox": GTK_ACCESSIBLE_ROLE_LIST_BOX, "option": GTK_ACCESSIBLE_ROLE_OPTION][props.text("role")]
      ?? GTK_ACCESSIBLE_ROLE_GROUP
  }

  override func build() -> Object {
    guard props["role"] == "listbox" else { return flex.widget }
    // It holds only the options around the selected one, so the wheel moves that.
    let wheel = Object(taking: gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(rawValue: 5)))
    gtk_widget_add_controller(flex.widget(), OpaquePointer(g_object_ref(wheel.raw)))
    listen(wheel, "scroll") { shell.keyboard.press($0[1].number > 0 ? "down" : "up", at: shell.focus.place) }
    return flex.widget
  }

  override func show() {
    let (views, inRow, isOption) = (updateChildren(), node.isRow, props["role"] == "option")
    // Widgets need room between them where cells need none.
    let hasWidgets = views.contains {
      !($0 is TextView) && (!($0 is StackView) || $0.outer != $0.widget || !$0.stops.isEmpty)
    }
    let spacing = Int(
      (props.cells("spacing") ?? 0) * (inRow ? Cell.width * 0.75 : Double(Cell.height) * 0.45))
    let isCentred =
      inRow
      && (isOption || parent is RowsView && parent?.props["role"] != "prose"
        || views.contains { $0.keepsSize || $0 is FieldView || $0 is SliderView })
    // In a terminal such a row is one line, wherever that is aligned.
    let isOneLine = isCentred && views.allSatisfy { $0.keepsSize || $0 is TextView }
    let alignment = (isOneLine ? nil : View.alignment(props.text("align"))) ?? (isCentred ? 0.5 : nil)
    (flex.shape, flex.gap) = (
      inRow ? .row : .column,
      max(spacing, hasWidgets ? 6 : inRow || ancestry.contains { $0 is RowsView } ? 0 : 3)
    )
    flex.items = views.map { $0.item(inRow: inRow, alignment: alignment) }
    guard isOption else { return }
    widget.setStyle("option")
    widget.setStyle("chosen", props.flag("selected"))
    widget.setState(GTK_ACCESSIBLE_STATE_SELECTED, props.flag("selected"))
    widget.setName(node.words)
    guard props.flag("selected") else { return }
    later { [widget] in
      Object(gtk_widget_get_ancestor(widget(), gtk_scrolled_window_get_type()))?.reveal(widget)
    }
  }
}

/// Only the screen in front is sent. Those beneath are kept here, with their scrolling and their focus.
final class ScreenStackView: StackView {
  private var beneath: [(depth: Int, screen: View, focus: String?)] = []
  private var depth = 0

  override func show() {
    let (front, hadFocus) = (children.last, widget.holdsFocus)
    super.show()
    if hadFocus, children.last !== front, surface.wanted == nil { surface.wanted = children.last?.node.id }
    depth = props.whole("selection") ?? 0
    for kept in beneath where kept.depth >= depth { kept.screen.retire() }
    beneath.removeAll { $0.depth >= depth }
  }

  override func drop(_ child: View) {
    guard child === children.last, props.whole("selection") ?? 0 > depth,
      !child.family.contains(where: \.floats)
    else {
      return child.retire()
    }
    beneath.append((depth, child, surface.focusedView?.node.id))
    for view in child.family { surface.views[view.node.id] = nil }
  }

  override func makeChild(_ node: Node) -> View {
    guard let index = beneath.lastIndex(where: { $0.screen.canShow(node) }) else {
      return super.makeChild(node)
    }
    let kept = beneath.remove(at: index)
    for view in kept.screen.family {
      surface.views[view.node.id] = view
      (view as? Windowed)?.window.forget()
    }
    surface.wanted = kept.focus
    return kept.screen
  }

  override func retire() {
    for kept in beneath { kept.screen.retire() }
    super.retire()
  }
}

final class LayersView: View {
  private let flex = Flex(.layers)

  override func build() -> Object { flex.widget }

  override func show() {
    flex.isSizedByParent = props.flag("sizedByParent") && !surface.isInBar
    widget.set(["overflow": flex.isSizedByParent ? 1 : 0])
    flex.items = updateChildren().map { child in
      var item = child.item(inRow: false, alignment: View.alignment(props.text("align")))
      item.y = child.item(inRow: true, alignment: View.alignment(props.text("verticalAlign"))).y
      return item
    }
  }
}

final class ScrollView: StackView {
  private let holder = Flex(.layers)
  private lazy var scroller = Object.scroller(flex.widget, style: "focusable")

  override var control: Object? { scroller }

  override func build() -> Object {
    holder.items = [.init(widget: scroller, content: flex.widget)]
    return holder.widget
  }

  override func use(of key: String) -> Use { scroller.scroll(by: key) ? .taken : .none }
}

final class DividerView: View {
  override func build() -> Object { Object(gtk_separator_get_type()) }
  override func show() { widget.set(["orientation": parent?.node.isRow == true ? 1 : 0]) }
}

final class SplitView: View {
  private let sides = [Flex(.column), Flex(.column)]
  /// The length for which the handle was last placed.
  private var length = 0

  override var control: Object? { widget }

  override func build() -> Object {
    let scrollers = sides.map { Object.scroller($0.widget) }
    let paned = Object(
      gtk_paned_get_type(), ["start-child": scrollers[0], "end-child": scrollers[1], "focusable": true])
    listen(paned, "notify::position") { [self] _ in
      if length > 0, length == currentLength {
        propose("change", .double(widget["position"] / Double(length)))
      }
    }
    watchPainting()
    return paned
  }

  private var currentLength: Int { node.isRow ? widget.width : widget.height }
  override var stops: [View] {
    children.prefix(1).flatMap(\.stops) + (isDisabled ? [] : [self]) + children.dropFirst(2).flatMap(\.stops)
  }

  override func show() {
    let views = updateChildren()
    widget.set(["orientation": node.isRow ? 0 : 1])
    for (index, side) in sides.enumerated() {
      side.items = views[safe: 2 * index].map { [$0.item(inRow: false)] } ?? []
      side.widget.set([
        (node.isRow ? ["margin-end", "margin-start"] : ["margin-bottom", "margin-top"])[index]: 6
      ])
    }
    length = currentLength
    if pending == 0, length > 0 { widget.set(["position": Int((share * Double(length)).rounded())]) }
  }

  private var share: Double { (props.number("value") ?? 0.5).clamped(0, 1) }

  override func didPaint() {
    super.didPaint()
    if length != currentLength { redraw() }
  }

  override func use(of key: String) -> Use {
    guard let step = key.turned.move(from: Int((share * 50).rounded()), among: 51, page: 10) else {
      return .none
    }
    emit("change", .double(Double(step) / 50))
    return .taken
  }
}

final class TabsView: View {
  private let content = Flex(.column)
  private var titles: [String] = []
  private var pages: [Object] = []

  override var control: Object? { widget }

  override func build() -> Object {
    let notebook = Object(gtk_notebook_get_type(), ["scrollable": true, "show-border": false])
    listen(notebook, "switch-page") { [self] in propose("select", .int(Int($0[1].number)), steers: true) }
    return notebook
  }

  override func show() { content.items = updateChildren().map { $0.item(inRow: false) } }

  /// A notebook takes pages only once it is in a window.
  override func settle() {
    super.settle()
    guard gtk_widget_get_root(widget()) != nil else { return }
    quietly {
      if titles != props.texts("options") { makePages() }
      let index = props.whole("selection") ?? 0
      if pending == 0, pages.indices.contains(index) { widget.set(["page": index]) }
      pages[safe: index]?.fill(with: [content.widget])
    }
  }

  private func makePages() {
    content.widget.leaveParent()
    for _ in pages { gtk_notebook_remove_page(widget(), -1) }
    titles = props.texts("options")
    pages = titles.map { title in
      let (page, label) = (Object(adw_bin_get_type()), Object(gtk_label_get_type(), ["label": title]))
      gtk_notebook_append_page(widget(), page(), label())
      for part in [page, label.parent] { part?.setName(title) }
      return page
    }
  }

  override func takeFocus() -> Bool {
    gtk_window_set_focus(shell.window(), widget())
    return widget.holdsFocus
  }

  override func use(of key: String) -> Use {
    guard ["left", "right", "home", "end"].contains(key),
      let index = key.turned.move(from: props.whole("selection") ?? 0, among: titles.count, page: 1)
    else { return .none }
    emit("select", .int(index), steers: true)
    return .taken
  }
}

/// It is modal to its pane alone, so the other panes go on working.
final class DialogView: View {
  private let body = Flex(.column, gap: 6, style: "body")
  private(set) lazy var sheet = Sheet(
    .scroller(body.widget), content: body.widget,
    x: .init(least: 280, most: Int(70 * Cell.width), alignment: 0.5),
    y: .init(alignment: 0.4)
  ) { [weak self] in self?.emit("cancel", steers: true) }

  override var floats: Bool { true }

  override func build() -> Object {
    surface.dialogs.append(self)
    return sheet.widget
  }

  override func show() {
    sheet.show(title: props.text("title"), canClose: wants("cancel"))
    body.items = updateChildren().map { $0.item(inRow: false) }
  }

  override func retire() {
    super.retire()
    surface.dialogs.removeAll { $0 === self }
  }
}

final class ToastView: View {
  private var toast: Object?
  private var text: String?

  override var floats: Bool { true }

  override func show() {
    guard text != props.text("text") else { return }
    dismiss()
    let new = Object(adw_toast_get_type(), ["title": props.text("text").escapedForMarkup, "timeout": 0])
    (toast, text) = (new, props.text("text"))
    listen(new, "dismissed", always: true) { [self] _ in toast = nil }
    adw_toast_overlay_add_toast(surface.toasts(), OpaquePointer(g_object_ref(new.raw)))
  }

  override func retire() {
    dismiss()
    super.retire()
  }

  private func dismiss() { if let toast { adw_toast_dismiss(toast()) } }
}
