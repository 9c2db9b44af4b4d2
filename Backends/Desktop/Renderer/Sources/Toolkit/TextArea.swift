/// A scrolled text of many lines, with a placeholder, highlights and line numbers. Positions count characters.
final class TextArea {
  let buffer = Object(gtk_text_buffer_get_type())
  let view: Object
  let scroller: Object
  /// The number of the buffer's first line.
  var firstLine = 1

  private let placeholder = Object(gtk_label_get_type(), ["can-target": false], style: "dim-label")
  private lazy var gutter = Painter.area(role: GTK_ACCESSIBLE_ROLE_PRESENTATION) { [weak self] in
    self?.drawNumbers($0)
  }
  private var tags: [String: Object] = [:]

  init() {
    view = Object(
      gtk_text_view_get_type(),
      [
        "buffer": buffer, "accepts-tab": false, "left-margin": 9, "right-margin": 9, "top-margin": 6,
        "bottom-margin": 6,
      ],
      style: "listing")
    scroller = .scroller(view)
    gtk_text_view_add_overlay(view(), placeholder(), 9, 6)
    gtk_text_view_set_gutter(view(), GTK_TEXT_WINDOW_LEFT, gutter())
    for (object, signal) in [
      (scroller.adjustment(), "value-changed"), (scroller.adjustment(), "changed"), (buffer, "changed"),
    ] {
      object.on(signal) { [weak self] _ in self?.refresh() }
    }
  }

  var text: String {
    var (start, end) = (place(0), place(-1))
    return String(taking: gtk_text_buffer_get_text(buffer(), &start, &end, 1))
  }

  var selection: Selection {
    get {
      Selection(
        anchor: position(of: gtk_text_buffer_get_selection_bound(buffer())),
        cursor: Int(buffer["cursor-position"]))
    }
    set {
      var (cursor, anchor) = (place(newValue.cursor), place(newValue.anchor))
      gtk_text_buffer_select_range(buffer(), &cursor, &anchor)
    }
  }

  /// The positions at the top and at the bottom of what shows.
  var visible: ClosedRange<Int> {
    var (rectangle, top, bottom) = (GdkRectangle(), GtkTextIter(), GtkTextIter())
    gtk_text_view_get_visible_rect(view(), &rectangle)
    gtk_text_view_get_iter_at_location(view(), &top, 0, rectangle.y)
    gtk_text_view_get_iter_at_location(view(), &bottom, 0, rectangle.y + rectangle.height)
    let first = Int(gtk_text_iter_get_offset(&top))
    return first...max(first, Int(gtk_text_iter_get_offset(&bottom)))
  }

  func configure(_ props: Value, lineCount: Int) {
    placeholder.set(["label": props.text("placeholder")])
    view.set(["wrap-mode": props["wraps"] == false ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR])
    gutter.set([
      "content-width": props.flag("lineNumbers")
        ? Int(Double(max("\(lineCount)".count, 2) + 2) * Cell.width) : 0
    ])
    refresh()
  }

  /// Changes only what differs, so that the rest stays where it is. It cannot be undone.
  func show(_ new: String) {
    let change = text.difference(to: new)
    replace(change.range, with: change.text)
  }

  func replace(_ range: Range<Int>, with text: String) {
    guard !range.isEmpty || !text.isEmpty else { return }
    var (start, end) = (place(range.lowerBound), place(range.upperBound))
    gtk_text_buffer_begin_irreversible_action(buffer())
    gtk_text_buffer_delete(buffer(), &start, &end)
    gtk_text_buffer_insert(buffer(), &start, text, -1)
    gtk_text_buffer_end_irreversible_action(buffer())
  }

  /// Styles parts, which are given in order and in bytes.
  func highlight(_ parts: [(start: Int, end: Int, style: Value)]) {
    guard !parts.isEmpty || !tags.isEmpty else { return }
    var (start, end) = (place(0), place(-1))
    gtk_text_buffer_remove_all_tags(buffer(), &start, &end)
    var (rest, offset, position) = (text.utf8[...], 0, 0)
    func advance(to target: Int) -> GtkTextIter {
      let passed = rest.prefix(max(target - offset, 0))
      (rest, offset, position) = (
        rest[passed.endIndex...], max(target, offset), position + passed.count { $0 & 0xC0 != 0x80 }
      )
      return place(position)
    }
    for part in parts {
      (start, end) = (advance(to: part.start), advance(to: part.end))
      gtk_text_buffer_apply_tag(buffer(), tag(for: part.style)(), &start, &end)
    }
  }

  /// Scrolls a position to the top, or else as little as will show it.
  func reveal(_ position: Int, isAtTop: Bool = false) {
    var place = place(position)
    let mark = gtk_text_buffer_create_mark(buffer(), nil, &place, 1)
    gtk_text_view_scroll_to_mark(view(), mark, 0, isAtTop ? 1 : 0, 0, 0)
    gtk_text_buffer_delete_mark(buffer(), mark)
  }

  private func tag(for style: Value) -> Object {
    let look = Look(style)
    if let known = tags[look.css] { return known }
    let tag = Object(gtk_text_tag_get_type())
    if let ink = look.ink { tag.set(["foreground": ink.hex]) }
    if let ground = look.ground { tag.set(["background": ground.hex]) }
    if style.flag("bold") { tag.set(["weight": 700]) }
    if style.flag("italic") { tag.set(["style": Int(PANGO_STYLE_ITALIC.rawValue)]) }
    if style.flag("underline") { tag.set(["underline": 1]) }
    if style.flag("strikethrough") { tag.set(["strikethrough": true]) }
    gtk_text_tag_table_add(gtk_text_buffer_get_tag_table(buffer()), tag())
    tags[look.css] = tag
    return tag
  }

  /// With -1, the end.
  private func place(_ position: Int) -> GtkTextIter {
    var place = GtkTextIter()
    gtk_text_buffer_get_iter_at_offset(buffer(), &place, Int32(clamping: position))
    return place
  }

  private func position(of mark: UnsafeMutablePointer<GtkTextMark>?) -> Int {
    var place = GtkTextIter()
    gtk_text_buffer_get_iter_at_mark(buffer(), &place, mark)
    return Int(gtk_text_iter_get_offset(&place))
  }

  private func refresh() {
    placeholder.set(["opacity": gtk_text_buffer_get_char_count(buffer()) == 0 ? 1.0 : 0.0])
    gtk_widget_queue_draw(gutter())
  }

  private func drawNumbers(_ painter: Painter) {
    var (rectangle, line) = (GdkRectangle(), place(visible.lowerBound))
    gtk_text_view_get_visible_rect(view(), &rectangle)
    for number in gtk_text_iter_get_line(&line)..<gtk_text_buffer_get_line_count(buffer()) {
      var top: Int32 = 0
      gtk_text_iter_set_line(&line, number)
      gtk_text_view_get_line_yrange(view(), &line, &top, nil)
      guard top - rectangle.y < rectangle.height else { return }
      painter.write(
        "\(firstLine + Int(number))", at: (painter.width - 3, Double(top - rectangle.y)), anchor: (1, 0),
        color: painter.ink.faded(0.5))
    }
  }
}
