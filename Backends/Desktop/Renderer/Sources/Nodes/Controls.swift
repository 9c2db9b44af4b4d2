// Buttons, choices and indicators. A control shows what was chosen at once, and then what the feature made of it.

/// A widget after its node's `label`.
class LabelledView: View {
  let caption = Object.label()

  override var keepsSize: Bool { true }
  override func show() { caption.setCaption(props.text("label")) }
  func labelled(_ parts: Object...) -> Object { .box(spacing: 9, [caption] + parts) }
}

final class ButtonView: View {
  override var control: Object? { widget }
  override var keepsSize: Bool { true }

  override func build() -> Object {
    let button = Object(gtk_button_get_type())
    listen(button, "clicked") { [self] _ in emit("press", steers: true) }
    return button
  }

  override func show() {
    widget.set(["label": props.text("label")])
    widget.setStyle("suggested-action", props["role"] == "primary")
  }

  /// GTK would press it only after an animation, in which a second key is lost.
  override func use(of key: String) -> Use {
    guard key == "enter" || key == "space" else { return .none }
    emit("press", steers: true)
    return .taken
  }
}

/// A switch, or in a row of a list a box to tick.
final class ToggleView: LabelledView {
  private lazy var toggle = Object(
    ancestry.contains { $0 is RowsView } ? gtk_check_button_get_type() : gtk_switch_get_type(),
    ["valign": GTK_ALIGN_CENTER])

  override var control: Object? { toggle }

  override func build() -> Object {
    listen(toggle, "notify::active") { [self] _ in propose("change", .bool(toggle["active"] != 0)) }
    return .box(spacing: 9, [toggle, caption])
  }

  override func show() {
    super.show()
    if pending == 0 { toggle.set(["active": props.flag("isOn")]) }
  }

  override func use(of key: String) -> Use {
    guard key == "enter" || key == "space" else { return .none }
    toggle.set(["active": toggle["active"] == 0])
    return .taken
  }
}

/// Options as linked buttons.
final class PickerView: LabelledView {
  private let group = Object(
    gtk_box_get_type(), ["accessible-role": GTK_ACCESSIBLE_ROLE_RADIO_GROUP], style: "linked")
  private var buttons: [Object] = []
  private var options: [String] = []

  /// Whether its options are few enough to stand in a row.
  static func fits(_ node: Node, in surface: Surface) -> Bool {
    let options = node.props.texts("options")
    return options.count <= 6
      && options.map { $0.count + 4 }.reduce(0, +) <= (surface.isInBar ? 40 : 60)
  }

  override var control: Object? { buttons.first { $0["active"] != 0 } ?? buttons.first }
  override var named: Object? { group }
  override func build() -> Object { labelled(group) }

  override func show() {
    super.show()
    if options != props.texts("options") {
      options = props.texts("options")
      buttons = options.map { Object(gtk_toggle_button_get_type(), ["label": $0]) }
      for (index, button) in buttons.enumerated() {
        button.setName(options[index])
        listen(button, "clicked") { [self] _ in choose(index) }
      }
      group.fill(with: buttons)
    }
    if pending == 0 { mark(props.whole("selection")) }
  }

  override func use(of key: String) -> Use {
    guard ["left", "right", "home", "end"].contains(key),
      let index = key.turned.move(from: props.whole("selection") ?? -1, among: options.count, page: 1)
    else { return .none }
    choose(index)
    return .taken
  }

  private func mark(_ chosen: Int?) {
    for (index, button) in buttons.enumerated() { button.set(["active": index == chosen]) }
    if group.holdsFocus { _ = takeFocus() }
  }

  private func choose(_ index: Int) {
    quietly { mark(index) }
    propose("select", .int(index))
  }
}

final class DropDownView: LabelledView {
  private let dropDown = Object(taking: gtk_drop_down_new_from_strings([nil]))
  /// GTK always has one selected, so while the node has none the placeholder is the first.
  private var entries: [String] = []
  private var offset: Int { entries.count - props.list("options").count }

  override var control: Object? { dropDown }

  override func build() -> Object {
    listen(dropDown, "notify::selected") { [self] _ in
      let index = Int(dropDown["selected"]) - offset
      if props.list("options").indices.contains(index) { propose("select", .int(index)) }
    }
    return labelled(dropDown)
  }

  override func show() {
    super.show()
    let options = props.texts("options")
    let index = props.whole("selection").flatMap { options.indices.contains($0) ? $0 : nil }
    let wanted = (index == nil ? [props.text("placeholder")] : []) + options
    if wanted != entries {
      entries = wanted
      let model = Object(gtk_string_list_get_type())
      for entry in entries { gtk_string_list_append(model(), entry) }
      dropDown.set(["model": model, "enable-search": entries.count > 12])
    }
    if pending == 0 { dropDown.set(["selected": index ?? 0]) }
  }

  override func settle() {
    super.settle()
    dropDown.children.first?.setName(entries[safe: Int(dropDown["selected"])] ?? "")
  }

  override func use(of key: String) -> Use {
    if key == "enter" || key == "space" {
      gtk_widget_activate(dropDown())
    } else if let index = key.turned.move(
      from: props.whole("selection") ?? -1, among: entries.count - offset, page: 8)
    {
      emit("select", .int(index))
    } else {
      return .none
    }
    return .taken
  }
}

final class MenuButtonView: View {
  private let menu = Menu()

  override var control: Object? { widget }
  override var keepsSize: Bool { true }

  override func build() -> Object {
    menu.button([:]) { [weak self] in
      let items = self?.props.list("items").enumerated().map { index, item in
        let isKey = item.text("detail").isEmpty || item.text("detail").accelerator != nil
        return Menu.Item(
          label: item.text("label") + (isKey ? "" : " – \(item.text("detail"))"), key: item.text("detail"),
          isEnabled: !item.flag("disabled")
        ) { self?.emit("select", .int(index), steers: true) }
      }
      return [items ?? []]
    }
  }

  override func show() { widget.set(["label": props.text("label")]) }

  override func use(of key: String) -> Use {
    guard key == "enter" || key == "space" else { return .none }
    gtk_menu_button_popup(widget())
    return .taken
  }
}

final class SliderView: LabelledView {
  private let range = Object(gtk_adjustment_get_type())
  private let reading = Object(gtk_label_get_type(), ["width-chars": 4, "xalign": 1.0], style: "numeric")
  private lazy var scale = Object(
    gtk_scale_get_type(), ["adjustment": range, "hexpand": true, "width-request": 100])

  override var control: Object? { scale }
  override var keepsSize: Bool { false }

  override func build() -> Object {
    listen(range, "value-changed") { [self] _ in
      let (low, step) = (range["lower"], range["step-increment"])
      let stepped = step > 0 ? low + ((range["value"] - low) / step).rounded() * step : low
      propose("change", .double(Double(Axis.digits(min(stepped, range["upper"]), 12)) ?? stepped))
    }
    return labelled(scale, reading)
  }

  override func show() {
    super.show()
    let low = props.number("minimum") ?? 0
    let (high, value) = (max(low, props.number("maximum") ?? 1), props.number("value") ?? low)
    let step = props.number("step") ?? (high - low) / 100
    gtk_adjustment_configure(range(), pending == 0 ? value : range["value"], low, high, step, 10 * step, 0)
    reading.set(["label": Axis.digits(value, 6)])
  }

  override func use(of key: String) -> Use {
    key.turned.move(from: 0, among: 1, page: 1) == nil ? .none : .native
  }
}

/// A `progressBar` or a `gauge`.
final class MeterView: LabelledView {
  private let reading = Object(gtk_label_get_type(), ["width-chars": 4, "xalign": 1.0], style: "numeric")
  private lazy var bar = Object(
    node.kind == "gauge" ? gtk_level_bar_get_type() : gtk_progress_bar_get_type(),
    ["hexpand": true, "valign": GTK_ALIGN_CENTER])

  override var named: Object? { bar }
  override var keepsSize: Bool { false }

  override func build() -> Object {
    // GTK would colour a low reading as a warning.
    for name in ["low", "high", "full"] where node.kind == "gauge" {
      gtk_level_bar_remove_offset_value(bar(), name)
    }
    return labelled(bar, reading)
  }

  override func show() {
    super.show()
    let share = Axis(props, spanning: [0, 1]).share(of: props.number("value") ?? -.infinity)
    let text = props.text("text").isEmpty ? "\(Int((100 * share).rounded()))%" : props.text("text")
    bar.set([node.kind == "gauge" ? "value" : "fraction": share])
    reading.set(["label": text])
    set_accessible_text(bar(), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text)
    let tint = ancestry.lazy.compactMap { Colors.rgba($0.props["color"]) }.first { _ in true }
    bar.setStyle("tinted", tint != nil)
  }
}

final class SpinnerView: LabelledView {
  private let spinner = Object(gtk_spinner_get_type(), ["spinning": true])

  override var named: Object? { spinner }
  override func build() -> Object { .box([spinner, caption]) }
}
