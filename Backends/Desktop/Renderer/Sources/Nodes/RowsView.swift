/// What a list and a table share. GTK's model is only a count, and GTK asks for a slot for each row near the view.
/// Those in the node's window hold its views, and the others are empty.
class RowsView: View, Windowed {
  private(set) lazy var window = RowWindow(of: self)
  private(set) lazy var selection = Object(
    gtk_single_selection_get_type(), ["autoselect": false, "can-unselect": true, "model": model.object])
  private(set) lazy var rows = buildRows()
  private(set) lazy var scroller = Object.scroller(rows, style: "rows")
  /// By row, and then by column.
  private(set) var slots: [Int: [Int: Object]] = [:]
  private(set) var index: Int?

  private let model = RowModel()
  private var places: [Object: (row: Int, column: Int)] = [:]
  /// What each row's slots were last filled from.
  private var filled: [Int: Value] = [:]
  /// The id of the row that was last chosen here.
  private var chosen: String?
  private var wasLast = false
  private var isScrolledBack = false
  private var toReveal: Int?

  func buildRows() -> Object {
    Object(gtk_list_view_get_type(), ["model": selection, "factory": factory(column: 0)])
  }
  /// Puts a part of a row in its slot.
  func fill(_ slot: Object, column: Int, with row: View?) { slot.fill(with: row.map { [$0.outer] } ?? []) }

  override var control: Object? { rows }
  override var stops: [View] {
    (isDisabled ? [] : [self])
      + (wants("select") ? selectedRow.map { [$0] } ?? [] : children).flatMap(\.stops)
  }
  var selectedRow: View? { row(at: index) }
  var listView: Object {
    rows.isA(gtk_list_view_get_type())
      ? rows : rows.children.first { $0.isA(gtk_list_view_get_type()) } ?? rows
  }
  private var isProse: Bool { props["role"] == "prose" }

  /// The rows that show, by an estimate unless they are equally high.
  private var visible: Range<Int> {
    let (bar, count) = (scroller.adjustment(), Double(window.count))
    guard bar["upper"] > 0, bar["page-size"] > 0 else { return 0..<1 }
    let first = Int(bar["value"] / bar["upper"] * count)
    return first..<first + min(Int(bar["page-size"] / bar["upper"] * count), 400) + 2
  }

  func row(at index: Int?) -> View? { children[safe: index.map { $0 - window.start }] }

  override func build() -> Object {
    rows.set(["focusable": true])
    listen(selection, "notify::selected") { [self] _ in
      if selection["selected"] < Double(window.count), wants("select") {
        choose(Int(selection["selected"]))
      } else {
        redraw()
      }
    }
    listen(rows, "activate") { [self] in _ = submit(Int($0[0].number)) }
    let bar = scroller.adjustment()
    var last = 0.0
    listen(bar, "value-changed", always: true) { [self] _ in
      let isAtEnd = bar["upper"] - bar["page-size"] - bar["value"] < Double(Cell.height)
      (isScrolledBack, last) = (!isAtEnd && (isScrolledBack || bar["value"] < last), bar["value"])
    }
    watchPainting()
    return scroller
  }

  func factory(column: Int) -> Object {
    let factory = Object(gtk_signal_list_item_factory_get_type())
    listen(factory, "setup", always: true) { gtk_list_item_set_child($0[0].pointer, adw_bin_new()) }
    listen(factory, "bind", always: true) { [self] in
      guard let item = $0[0].pointer, let slot = Object(gtk_list_item_get_child(item)) else { return }
      let row = Int(gtk_list_item_get_position(item))
      gtk_list_item_set_activatable(item, wants("select") || wants("submit") ? 1 : 0)
      slot.set(["height-request": isProse ? Cell.line / 2 : Int(props.cells("rowHeight") ?? 1) * Cell.height])
      (slots[row, default: [:]][column], places[slot], filled[row]) = (slot, (row, column), nil)
      fill(slot, column: column, with: self.row(at: row))
    }
    listen(factory, "unbind", always: true) { [self] in
      guard let slot = Object(gtk_list_item_get_child($0[0].pointer)),
        let (row, column) = places.removeValue(forKey: slot)
      else { return }
      slot.fill(with: [])
      if slots[row]?[column] == slot { slots[row]?[column] = nil }
      if slots[row]?.isEmpty == true { (slots[row], filled[row]) = (nil, nil) }
    }
    return factory
  }

  override func show() {
    updateChildren()
    model.setCount(min(window.count, Int(Int32.max) / (2 * Cell.height)))
    // Until Facet has answered, the mark stays on the row that was chosen, wherever a refresh puts that.
    let position = children.firstIndex { $0.node.id == chosen }.map { $0 + window.start }
    mark(pending == 0 ? props.whole("selection") : position ?? index)
    fillSlots()
  }

  override func restyle() {
    filled = [:]
    window.forget()
    super.restyle()
  }

  override func didPaint() {
    super.didPaint()
    guard gtk_widget_get_mapped(rows()) != 0 else { return }
    fillSlots()
    if let row = toReveal { return reveal(row) }
    askForRows(visible)
  }

  override func use(of key: String) -> Use {
    if key == "enter" { return submit(index) ? .taken : .none }
    if key == "space", let toggle = selectedRow?.stops.first(where: { $0 is ToggleView }) {
      return toggle.use(of: key)
    }
    guard wants("select") else { return scroller.scroll(by: key) ? .taken : .none }
    guard let next = key.move(from: index ?? -1, among: window.count, page: max(visible.count - 3, 1)) else {
      return .none
    }
    choose(next)
    reveal(next)
    return .taken
  }

  func choose(_ next: Int?) {
    guard let next, next != index, wants("select") else { return }
    quietly { mark(next) }
    chosen = row(at: next)?.node.id
    propose("select", .int(next), with: chosen.map { ["row": .string($0)] } ?? [:])
  }

  /// The row that a widget is in.
  func place(of widget: Object?) -> (row: Int, column: Int)? {
    widget?.ancestry.lazy.compactMap { self.places[$0] ?? $0.children.first.flatMap { self.places[$0] } }
      .first { _ in true }
  }

  private func submit(_ index: Int?) -> Bool {
    guard let index, wants("submit") else { return false }
    emit(
      "submit", .int(index), with: row(at: index).map { ["row": .string($0.node.id)] } ?? [:], steers: true)
    return true
  }

  private func mark(_ next: Int?) {
    let (old, isLast) = (index, next == window.count - 1)
    selection.set(["selected": next.flatMap { $0 < window.count ? $0 : nil } ?? Int(guint.max)])
    // A selection that follows the end of a log must not pull away someone who is reading further up.
    let isReadingBack = isLast && wasLast && isScrolledBack
    (index, wasLast) = (next, isLast)
    if let next, next != old, next < window.count, !isReadingBack { reveal(next) }
  }

  private func reveal(_ row: Int) {
    // GTK can scroll only once it knows its size.
    toReveal = scroller.adjustment()["page-size"] > 0 && gtk_widget_get_mapped(rows()) != 0 ? nil : row
    if !visible.contains(row) { askForRows(max(row - visible.count, 0)..<row + max(visible.count, 20)) }
    guard toReveal == nil, row < window.count else { return }
    gtk_widget_activate_action_variant(listView(), "list.scroll-to-item", g_variant_new_uint32(guint(row)))
    // A screen reader reads the row that has the focus.
    if shell.focus.view === self, rows.holdsFocus, let widget = rowWidget(row) {
      gtk_widget_grab_focus(widget())
    }
  }

  private func rowWidget(_ row: Int) -> Object? {
    slots[row]?.first?.value.ancestry.first { $0.parent == listView }
  }

  private func askForRows(_ rows: Range<Int>) {
    window.ask(for: rows, spare: isProse ? 300 : 20)
  }

  private func fillSlots() {
    for (position, columns) in slots {
      let row = row(at: position)
      guard
        filled[position] != row?.node.value ?? .null
          || row != nil && columns.first?.value.children.isEmpty == true
      else { continue }
      filled[position] = row?.node.value ?? .null
      for (column, slot) in columns { fill(slot, column: column, with: row) }
      if let row { rowWidget(position)?.setName(row.node.words) }
    }
  }
}

final class ListView: RowsView {
  override func show() {
    super.show()
    // Lines that are laid out with spaces must all be, or they would not line up.
    if props["role"] != "prose",
      children.contains(where: { $0 is TextView && $0.props.text("text").contains("  ") })
    {
      rows.setStyle("listing")
    }
    let isLines = props["role"] != "prose" && children.allSatisfy { $0 is TextView }
    scroller.set(["hscrollbar-policy": isLines ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER])
  }

  /// Left and right close and open a branch of a tree, or go to its parent.
  override func use(of key: String) -> Use {
    guard let row = selectedRow as? TreeRowView, key == "left" || key == "right" else {
      return super.use(of: key)
    }
    if row.props["expanded"] == .bool(key == "left") {
      row.emit("change", .bool(key == "right"))
    } else if key == "left" || row.props.flag("expanded") {
      choose(key == "left" ? row.props.whole("parent") : index.map { min($0 + 1, window.count - 1) })
    }
    return .taken
  }
}

final class TreeRowView: StackView {
  private let arrow = Object(
    gtk_button_get_type(), ["can-focus": false, "valign": GTK_ALIGN_CENTER], style: "flat arrow")

  override func build() -> Object {
    listen(arrow, "clicked") { [self] _ in emit("change", .bool(!props.flag("expanded"))) }
    flex.widget.set(["hexpand": true])
    return .box(spacing: 3, [arrow, flex.widget])
  }

  override func show() {
    super.show()
    let isBranch = props["expanded"]?.bool != nil
    let icon =
      props.flag("loading")
      ? "content-loading-symbolic" : props.flag("expanded") ? "pan-down-symbolic" : "pan-end-symbolic"
    arrow.set([
      "icon-name": icon, "margin-start": 18 * Int(max((props.cells("level") ?? 1) - 1, 0)),
      "opacity": isBranch ? 1.0 : 0.0, "sensitive": isBranch,
    ])
    arrow.setName("\(props.flag("expanded") ? "Collapse" : "Expand") \(node.words)")
    if isBranch { arrow.setState(GTK_ACCESSIBLE_STATE_EXPANDED, props.flag("expanded")) }
  }
}
