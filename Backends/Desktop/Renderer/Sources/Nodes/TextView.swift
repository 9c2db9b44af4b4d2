/// A `text` or a `listBullet`.
final class TextView: View {
  /// The list whose row it is in, if all of that list's rows are equally high.
  private lazy var rows = ancestry.first { $0 is RowsView && $0.props["role"] != "prose" }

  /// Whether it is laid out with spaces, tabs or line drawing, and so reads only in letters of one width.
  static func isLaidOut(_ text: String) -> Bool {
    var spaces = 0
    return text.unicodeScalars.contains { scalar in
      defer { spaces = scalar == " " ? spaces + 1 : 0 }
      return scalar == "\t" || (0x2500...0x259F).contains(scalar.value) || spaces >= 3 && scalar != " "
    }
  }

  /// Its spans, or else its text, in Pango's markup.
  static func markup(of props: Value, hasLinks: Bool = true) -> String {
    guard props["spans"]?.array?.isEmpty == false else { return props.text("text").escapedForMarkup }
    return props.list("spans").map { span in
      guard hasLinks, Desktop.isLink(span.text("link")) else { return Look(span).markup(span.text("text")) }
      return "<a href=\"\(span.text("link").escapedForMarkup)\">\(span.text("text").escapedForMarkup)</a>"
    }.joined()
  }

  override func build() -> Object {
    let role = ["heading": GTK_ACCESSIBLE_ROLE_HEADING, "alert": GTK_ACCESSIBLE_ROLE_ALERT][
      props.text("role")]
    // A text that can be selected keeps clicks to itself.
    let isSelectable =
      rows == nil
      && !ancestry.contains { $0.props["events"] != nil && !($0 is RowsView) && $0.control == nil }
    return Object(
      gtk_label_get_type(),
      [
        "accessible-role": role ?? GTK_ACCESSIBLE_ROLE_LABEL, "wrap-mode": PANGO_WRAP_WORD_CHAR,
        "selectable": isSelectable,
        // GTK finds the least width by wrapping to it, which is slow with one letter to a line.
        "width-chars": parent is LongTextView ? 12 : -1,
        "yalign": rows == nil ? 0.0 : 0.5,
      ])
  }

  override func show() {
    let (text, role) = (node.kind == "listBullet" ? "•" : props.text("text"), props.text("role"))
    let limit = props.whole("lineLimit") ?? rows.map { $0.props.whole("rowHeight") ?? 1 }
    let alignment = View.alignment(props.text("align")) ?? (parent as? RowView)?.alignment(of: self) ?? 0
    // Plain lines scroll sideways, as the end of a long one could not be read otherwise.
    let isCut = limit != nil && !(parent is ListView && parent === rows)
    if props["spans"] == nil {
      gtk_label_set_text(widget(), text)
    } else {
      gtk_label_set_markup(widget(), Self.markup(of: props))
    }
    widget.set([
      "wrap": limit != 1 && text.utf8.count > 3, "single-line-mode": limit == 1 && rows != nil,
      "lines": limit == 1 ? -1 : limit?.clamped(1, 1000) ?? -1, "xalign": alignment,
      "ellipsize": isCut ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
      "justify": alignment == 0 ? GTK_JUSTIFY_LEFT : alignment == 1 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_CENTER,
    ])
    widget.setStyle("listing", role == "code" || !(parent is RowView) && Self.isLaidOut(text))
    guard !role.isEmpty else { return }
    widget.setStyle("field-label", role == "label" && parent?.node.isRow == true)
    for level in 1...3 {
      widget.setStyle("title-\(level + 1)", role == "heading" && props.whole("level") == level)
    }
    if role == "heading" { widget.setStyle("heading", props.whole("level") ?? 4 > 3) }
  }

  override func settle() {
    super.settle()
    if props.flag("hiddenIfCut") { watchPainting() }
  }

  override func didPaint() {
    super.didPaint()
    let isCut = pango_layout_is_ellipsized(gtk_label_get_layout(widget())) != 0
    widget.set(["opacity": props.flag("hiddenIfCut") && isCut ? 0.0 : 1.0])
  }
}
