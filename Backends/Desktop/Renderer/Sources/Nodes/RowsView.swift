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
  private lazy var scrollPlace = ScrollPlace(scroller.adjustment())
  /// GTK guesses where a row is until it has laid it out, so it is asked again after the next frame.
  private var toReveal: Int?
  /// Whether the selected row showed in the last frame.
  private var wasSelectionShown = false
  /// The id of the row that a button went down on. GTK selects by position when that button comes up.
  private var pressed: String?

  func buildRows() -> Object {
    Object(gtk_list_view_get_type(), ["model": selection, "factory": factory(column: 0)])
  }
  /// Puts a part of a row in its slot.
  func fill(_ slot: Object, column: Int, with row: View?) { slot.fill(with: row.map { [$0.outer] } ?? []) }

  /// Called when a button of the pointer goes down on a row.
  func press(_ place: (row: Int, column: Int), button: Int, at point: Painter.Point) {}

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
      let next = Int(selection["selected"])
      guard next < window.count, wants("select"), pressed == nil || pressed == row(at: next)?.node.id else {
        return redraw()
      }
      choose(next)
    }
    listen(rows, "activate") { [self] in _ = submit(Int($0[0].number)) }
    let click = rows.addController(
      gtk_gesture_click_get_type(), ["button": 0, "propagation-phase": GTK_PHASE_CAPTURE])
    listen(click, "pressed") { [self] in
      let (x, y) = ($0[1].number, $0[2].number)
      guard let place = place(of: Object(gtk_widget_pick(rows(), x, y, GTK_PICK_DEFAULT))) else { return }
      pressed = row(at: place.row)?.node.id
      press(place, button: Int(gtk_gesture_single_get_current_button(click())), at: (x, y))
    }
    listen(click, "end") { [self] _ in
      later { [self] in if gtk_gesture_is_active(click()) == 0 { pressed = nil } }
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

  override func willLayOut() { scrollPlace.willLayOut() }

  override func didLayOut() {
    switch scrollPlace.didLayOut(restores: !isProse) {
    case .scrolled: toReveal = nil
    case .resized: if wasSelectionShown { toReveal = index }
    case .none: break
    }
  }

  override func didPaint() {
    super.didPaint()
    guard isLaidOut else { return }
    fillSlots()
    wasSelectionShown = index.map(isShown) ?? false
    guard let row = toReveal.take(), !isShown(row) else { return askForRows(visible) }
    scroll(to: row)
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
  private func place(of widget: Object?) -> (row: Int, column: Int)? {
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
    let isReadingBack = isLast && wasLast && scrollPlace.isScrolledBack
    (index, wasLast) = (next, isLast)
    if let next, next != old, next < window.count, !isReadingBack { reveal(next) }
  }

  private var isLaidOut: Bool { gtk_widget_get_mapped(rows()) != 0 && scroller.adjustment()["page-size"] > 0 }

  private func isShown(_ row: Int) -> Bool {
    var bounds = graphene_rect_t()
    guard let widget = rowWidget(row), gtk_widget_compute_bounds(widget(), listView(), &bounds) != 0 else {
      return false
    }
    return bounds.size.height > 0 && bounds.origin.y >= 0
      && Int(bounds.origin.y + bounds.size.height) <= listView.height
  }

  private func reveal(_ row: Int) {
    toReveal = row
    scroll(to: row)
  }

  private func scroll(to row: Int) {
    if !visible.contains(row) { askForRows(max(row - visible.count, 0)..<row + max(visible.count, 20)) }
    guard isLaidOut, row < window.count else { return }
    scrollPlace.giveWay()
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
