// What is done with many kinds of widget.
extension Object {
  static func label(_ text: String = "", style: String = "") -> Object {
    Object(
      gtk_label_get_type(), ["label": text, "xalign": 0.0, "ellipsize": PANGO_ELLIPSIZE_END], style: style)
  }

  static func box(isColumn: Bool = false, spacing: Int = 6, style: String = "", _ children: [Object] = [])
    -> Object
  {
    let box = Object(gtk_box_get_type(), ["orientation": isColumn ? 1 : 0, "spacing": spacing], style: style)
    box.fill(with: children)
    return box
  }

  static func scroller(_ child: Object, style: String = "") -> Object {
    Object(gtk_scrolled_window_get_type(), ["child": child], style: style)
  }

  /// A button of the window's own, which leaves the focus where it is.
  static func tool(_ name: String, icon: String? = nil, style: String = "flat", _ act: @escaping () -> Void)
    -> Object
  {
    let button = Object(
      gtk_button_get_type(), ["focus-on-click": false, "valign": GTK_ALIGN_CENTER], style: style)
    if let icon {
      button.set(["icon-name": icon, "tooltip-text": name])
    } else {
      button.set(["label": name])
    }
    button.setName(name)
    button.on("clicked") { _ in act() }
    return button
  }

  var parent: Object? { Object(gtk_widget_get_parent(self())) }
  var ancestry: some Sequence<Object> { sequence(first: self, next: \.parent) }
  var descendants: [Object] { children.flatMap { [$0] + $0.descendants } }
  var width: Int { Int(gtk_widget_get_width(self())) }
  var height: Int { Int(gtk_widget_get_height(self())) }

  var children: [Object] {
    guard let first = Object(gtk_widget_get_first_child(self())) else { return [] }
    return Array(sequence(first: first) { Object(gtk_widget_get_next_sibling($0())) })
  }

  /// Whether it or a widget inside it has its window's focus.
  var holdsFocus: Bool {
    gtk_widget_get_root(self()).flatMap { Object(gtk_root_get_focus($0)) }?.ancestry.contains(self) ?? false
  }

  func setStyle(_ name: String, _ isOn: Bool = true) {
    if isOn { gtk_widget_add_css_class(self(), name) } else { gtk_widget_remove_css_class(self(), name) }
  }

  /// Gives it its name for assistive technology.
  func setName(_ name: String) { set_accessible_text(self(), GTK_ACCESSIBLE_PROPERTY_LABEL, name) }
  func setState(_ state: GtkAccessibleState, _ isOn: Bool) {
    set_accessible_state(self(), state, isOn ? 1 : 0)
  }

  /// Shows a text in a label, which takes no room while that is empty.
  func setCaption(_ text: String) { set(["label": text, "visible": !text.isEmpty]) }

  func addController(_ type: GType, _ properties: KeyValuePairs<String, any Property> = [:]) -> Object {
    let controller = Object(type, properties)
    gtk_widget_add_controller(self(), OpaquePointer(g_object_ref(controller.raw)))
    return controller
  }

  /// Takes it out of a box or a bin. The focus leaves first, or GTK would later move it to a place of its own choice.
  func leaveParent() {
    guard let parent else { return }
    if holdsFocus { gtk_root_set_focus(gtk_widget_get_root(self()), nil) }
    if parent.isA(adw_bin_get_type()) {
      adw_bin_set_child(parent(), nil)
    } else {
      gtk_widget_unparent(self())
    }
  }

  /// Makes these the children of a box, or the child of a bin. Those that it has already are not disturbed.
  func fill(with widgets: [Object]) {
    let old = children
    guard old != widgets else { return }
    for gone in Set(old).subtracting(widgets) { gone.leaveParent() }
    for widget in widgets where widget.parent != self { widget.leaveParent() }
    if isA(adw_bin_get_type()) { return adw_bin_set_child(self(), widgets.first.map { $0() }) }
    var previous: UnsafeMutablePointer<GtkWidget>?
    for widget in widgets {
      gtk_widget_insert_after(widget(), self(), previous)
      previous = widget()
    }
  }

  /// One of the two adjustments of a scrolled window.
  func adjustment(isVertical: Bool = true) -> Object {
    let get = isVertical ? gtk_scrolled_window_get_vadjustment : gtk_scrolled_window_get_hadjustment
    return Object(get(self())) ?? Object(gtk_adjustment_get_type())
  }

  /// Moves a scrolled window as a key asks, and returns whether the key is one that does.
  func scroll(by key: String) -> Bool {
    let (bar, line) = (adjustment(), Double(Cell.height))
    let lines = Int(bar["upper"] / line) + 1
    guard let top = key.move(from: Int(bar["value"] / line), among: lines, page: Int(bar["page-size"] / line))
    else { return false }
    bar.set(["value": Double(top) * line])
    return true
  }

  /// Scrolls a scrolled window as little as will show a widget inside it.
  func reveal(_ widget: Object, isVertical: Bool = true) {
    var bounds = graphene_rect_t()
    guard gtk_widget_compute_bounds(widget(), self(), &bounds) != 0 else { return }
    let bar = adjustment(isVertical: isVertical)
    let start = bar["value"] + Double(isVertical ? bounds.origin.y : bounds.origin.x)
    gtk_adjustment_clamp_page(
      bar(), start, start + Double(isVertical ? bounds.size.height : bounds.size.width))
  }
}

/// The pixels that stand for a terminal's cell. They follow the desktop's font.
enum Cell {
  private(set) static var width = 8.5
  /// A line of text.
  private(set) static var line = 20
  /// A line, with the room that a row of a list has around it.
  static var height: Int { line + 8 }

  static func measure(in widget: Object) {
    let size = widget.size(of: "0123456789")
    (width, line) = (size.width / 10, Int(size.height))
  }
}

extension Comparable {
  func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}

extension Array {
  subscript(safe index: Int?) -> Element? { index.flatMap { indices.contains($0) ? self[$0] : nil } }
}
