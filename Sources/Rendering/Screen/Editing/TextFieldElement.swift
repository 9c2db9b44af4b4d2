/// One underlined row of text, which slides sideways to keep its cursor in view.
final class TextFieldElement: EditableElement {
  /// The cells of text that are out of view on the left.
  private var shift = 0

  override var stretch: Stretch { .onlyByGrowing }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand {
    Demand(minimum: 2, wanted: 10, ideal: max(24, placeholder.cellWidth + 1))
  }

  private func column(of offset: Int) -> Int {
    isSecure ? draft.text[bytes: 0..<offset].count : draft.text.fitting(cells: .max, of: 0..<offset).width
  }

  override func paintContent(_ painter: Painter) {
    let isFocused = painter.isFocused(self)
    let underline: Style.Attributes = box.border == nil ? .underline : []
    var row = content.row(0)
    if !underline.isEmpty {
      painter.fill(row, with: (isFocused || box.isInvalid ? painter.accent : painter.faint).adding(underline))
    }
    if box.isInvalid, row.width > 3 {
      painter.put("✗", or: "!", x: row.maxX - 1, y: row.y, style: painter.style.adding(underline))
      row = row.inset(by: Insets(right: 1))
    }
    let (cursor, width) = (column(of: draft.cursor), column(of: draft.end))
    shift = isFocused ? min(shift, max(0, width + 1 - row.width)).clamped(cursor + 1 - row.width, cursor) : 0

    var inner = painter
    inner.clip = painter.clip.intersection(row)
    inner.style = painter.style.adding(underline)
    if draft.text.isEmpty {
      inner.write(placeholder, in: row, style: inner.style(.muted))
    } else if isSecure {
      inner.fill(
        Rect(x: row.x - shift, y: row.y, width: width, height: 1), with: "•", or: "*", style: inner.style)
    } else if isFocused {
      inner.write(draft.text, x: row.x - shift, y: row.y)
    } else {
      inner.write(draft.text, in: row)
    }
    if isFocused { inner.showCursor(at: Point(x: row.x + cursor - shift, y: row.y)) }
  }

  override func replacement(for separator: Unicode.Scalar) -> Unicode.Scalar { " " }

  override func handle(_ key: Key) -> [Node.Event]? {
    key.isEnter && box.events.contains(.submit) ? [event(.submit)] : super.handle(key)
  }

  /// A copied line often brings its line break along.
  override func paste(_ text: String) -> [Node.Event] {
    super.paste(String(text[..<text.reversed().drop(while: \.isNewline).startIndex.base]))
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    let column = max(0, point.x - content.x + shift)
    draft.move(to: isSecure ? draft.text.prefix(column).utf8.count : draft.text.fitting(cells: column).end)
    return []
  }

  override var hints: [KeyHint] { box.events.contains(.submit) ? [KeyHint("enter", "submit")] : [] }
}
