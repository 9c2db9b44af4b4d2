/// A selection, in bytes of UTF-8.
struct Selection: Equatable {
  var anchor: Int
  var cursor: Int

  var value: Value { ["anchor": .int(anchor), "cursor": .int(cursor)] }
  func map(_ change: (Int) -> Int) -> Selection { Selection(anchor: change(anchor), cursor: change(cursor)) }
}

extension Selection {
  init?(_ value: Value?) {
    guard let anchor = value?.whole("anchor"), let cursor = value?.whole("cursor") else { return nil }
    self.init(anchor: anchor, cursor: cursor)
  }
}

// GTK counts characters, and Facet bytes.
extension String {
  func characters(before offset: Int) -> Int { utf8.prefix(max(offset, 0)).count { $0 & 0xC0 != 0x80 } }
  func bytes(before index: Int) -> Int {
    unicodeScalars.prefix(max(index, 0)).reduce(0) { $0 + UTF8.width($1) }
  }

  /// The characters to replace, and with what, to make another text of it.
  func difference(to other: String) -> (range: Range<Int>, text: String) {
    let (old, new) = (Array(unicodeScalars), Array(other.unicodeScalars))
    let head = zip(old, new).prefix(while: ==).count { _ in true }
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix(while: ==).count { _ in true }
    return (head..<old.count - tail, String(UnicodeScalarView(new[head..<new.count - tail])))
  }
}

/// What a field and an editor share. GTK edits at once, and each edit is sent with the text that it was made from.
/// Facet makes it to what the node holds by then, and that is shown when every edit has been answered.
class EditableView: View {
  /// The text that the next edit is made from.
  private var base = ""
  private var isPreediting = false
  private var shownSelection: Selection?
  private var sentSelection: Selection?
  /// One that was asked for while the focus was elsewhere. GTK would drop it when another widget selects.
  private var restingSelection: Selection?

  var text: String {
    get { "" }
    set {}
  }

  /// In characters.
  var selection: Selection {
    get { Selection(anchor: 0, cursor: 0) }
    set {}
  }

  override var isTyping: Bool { true }
  override var isComposing: Bool { isPreediting }

  func listenForEdits(of text: Object, composedIn widget: Object) {
    listen(text, "changed") { [self] _ in
      guard case let new = self.text, !new.utf8.elementsEqual(base.utf8) else { return }
      propose("change", .string(new), with: ["before": .string(base)])
      (base, restingSelection) = (new, nil)
    }
    listen(widget, "preedit-changed") { [self] in
      isPreediting = $0[0].pointer.map { strlen(UnsafePointer($0)) > 0 } ?? false
      // The input method has yet to insert what it made.
      if !isPreediting { later(redraw) }
    }
    for property in ["cursor-position", text.isA(gtk_entry_get_type()) ? "selection-bound" : "has-selection"]
    {
      listen(text, "notify::\(property)") { [self] _ in later(sendSelection) }
    }
  }

  override func show() {
    guard pending == 0, !isComposing else { return }
    let (old, new) = (text, props.text("text"))
    if !old.utf8.elementsEqual(new.utf8) {
      let (before, change, count) = (selection, old.difference(to: new), old.unicodeScalars.count)
      text = new
      let end = change.range.lowerBound + change.text.unicodeScalars.count
      selection = before.map {
        $0 == count
          ? new.unicodeScalars.count
          : $0 <= change.range.lowerBound ? $0 : max($0 - change.range.upperBound, 0) + end
      }
    }
    base = text
    if let asked = Selection(props["selection"]), asked != shownSelection, asked != sentSelection {
      restingSelection = asked.map(new.characters)
      if widget.holdsFocus { restoreSelection() }
    }
    shownSelection = Selection(props["selection"])
  }

  override func takeFocus() -> Bool {
    guard let focusTarget else { return false }
    let kept = restingSelection ?? selection
    defer { restingSelection = nil }
    guard gtk_widget_grab_focus(focusTarget()) != 0 else { return false }
    // GTK selects all of a field. In a terminal it keeps its cursor, and the same keys must leave the same text.
    quietly { selection = kept }
    return true
  }

  private func restoreSelection() {
    if let restingSelection { selection = restingSelection }
    restingSelection = nil
  }

  private func sendSelection() {
    guard wants("select"), widget.holdsFocus, case let now = selection.map(text.bytes), now != sentSelection
    else { return }
    sentSelection = now
    propose("select", now.value)
  }
}

final class FieldView: EditableView {
  private let entry = Object(
    gtk_entry_get_type(), ["width-chars": 3, "max-width-chars": 24, "valign": GTK_ALIGN_CENTER])

  override var control: Object? { entry }

  override var text: String {
    get { String(cString: gtk_editable_get_text(entry())) }
    set { gtk_editable_set_text(entry(), newValue) }
  }

  override var selection: Selection {
    get { Selection(anchor: Int(entry["selection-bound"]), cursor: Int(entry["cursor-position"])) }
    set {
      gtk_editable_select_region(entry(), Int32(clamping: newValue.anchor), Int32(clamping: newValue.cursor))
    }
  }

  override func build() -> Object {
    let editable = Object(gtk_editable_get_delegate(entry())) ?? entry
    listenForEdits(of: entry, composedIn: editable)
    listen(editable, "insert-text") {
      guard let inserted = $0[0].pointer.map({ String(cString: UnsafePointer<CChar>($0)) }),
        inserted.contains(where: \.isNewline), let position = $0[2].pointer
      else { return }
      // As in a terminal. A copied line often brings its line break along.
      let lines = inserted.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      let line = lines.reversed().drop(while: \.isEmpty).reversed().joined(separator: " ")
      gtk_editable_insert_text(editable(), line, -1, UnsafeMutablePointer(position))
      g_signal_stop_emission_by_name(editable.raw, "insert-text")
    }
    listen(entry, "icon-release") { [self] _ in suggest() }
    return entry
  }

  override func show() {
    let isSecure = props.flag("secure")
    entry.set(["placeholder-text": props.text("placeholder"), "visibility": !isSecure])
    gtk_entry_set_input_purpose(entry(), isSecure ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
    gtk_entry_set_icon_from_icon_name(
      entry(), GTK_ENTRY_ICON_SECONDARY, props.list("suggestions").isEmpty ? nil : "pan-down-symbolic")
    super.show()
    guard pending == 0, props["highlights"] != nil || gtk_entry_get_attributes(entry()) != nil else { return }
    var attributes: OpaquePointer?
    pango_parse_markup(isSecure ? "" : highlighted, -1, 0, &attributes, nil, nil, nil)
    gtk_entry_set_attributes(entry(), attributes)
    pango_attr_list_unref(attributes)
  }

  override func use(of key: String) -> Use {
    if key == "enter", wants("submit") {
      propose("submit", steers: true)
    } else if key == "down", !props.list("suggestions").isEmpty {
      suggest()
    } else {
      return key.edits(isMultiline: false) ? .native : .none
    }
    return .taken
  }

  private var highlighted: String {
    var (rest, offset, markup) = (Array(text.utf8)[...], 0, "")
    func take(upTo end: Int?) -> String {
      let part = rest.prefix(max((end ?? 0) - offset, 0))
      (rest, offset) = (rest.dropFirst(part.count), offset + part.count)
      return String(decoding: part, as: UTF8.self)
    }
    for part in props.list("highlights") {
      markup +=
        take(upTo: part.whole("start")).escapedForMarkup + Look(part).markup(take(upTo: part.whole("end")))
    }
    return markup
  }

  private func suggest() {
    let items = props.texts("suggestions").prefix(50).map { suggestion in
      Menu.Item(label: suggestion) { [self] in propose("change", .string(suggestion)) }
    }
    Menu.open([items], on: entry, x: 0, y: Double(entry.height))
  }
}

final class EditorView: EditableView {
  private let area = TextArea()

  override var control: Object? { area.view }

  override var text: String {
    get { area.text }
    set { area.show(newValue) }
  }

  override var selection: Selection {
    get { area.selection }
    set { area.selection = newValue }
  }

  override func build() -> Object {
    listenForEdits(of: area.buffer, composedIn: area.view)
    area.scroller.setStyle("editor")
    return area.scroller
  }

  override func show() {
    super.show()
    area.configure(props, lineCount: Int(gtk_text_buffer_get_line_count(area.buffer())))
    if pending == 0 {
      area.highlight(props.list("highlights").map { ($0.whole("start") ?? 0, $0.whole("end") ?? 0, $0) })
    }
  }

  override func use(of key: String) -> Use { key.edits(isMultiline: true) ? .native : .none }
}
