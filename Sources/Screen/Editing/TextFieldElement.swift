/// One underlined row of text, which slides sideways to keep its cursor in view.
final class TextFieldElement: WholeTextElement {
  /// The cells of text that are out of view on the left.
  private var shift = 0
  private var suggestions: [PopupElement.Item] = []
  /// Whether the user is typing, so that suggestions are shown as they arrive.
  private var isSuggesting = false

  override func read(_ props: Value.Object) {
    super.read(props)
    let highlighted = popup?.highlighted.map { suggestions[$0] }
    let texts = isSecure ? [] : props.texts("suggestions")
    suggestions = texts == [draft.text] ? [] : texts.map { PopupElement.Item(label: $0) }
    if isSuggesting { showPopup(suggestions, highlighting: highlighted.flatMap(suggestions.firstIndex)) }
  }

  override var stretch: Stretch { .onlyByGrowing }

  override func grows(_ direction: Direction) -> Bool { direction == .horizontal }

  override func measureWidth() -> Demand {
    Demand(minimum: 2, ideal: max(24, placeholder.cellWidth + 1))
  }

  private func column(of offset: Int) -> Int {
    isSecure ? draft.text[bytes: 0..<offset].count : draft.text.fitting(cells: .max, of: 0..<offset).width
  }

  override func paintContent(_ painter: Painter) {
    // A document's search field has the focus with the document.
    let isFocused = painter.isFocused(parent as? DocumentElement ?? self)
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
    let start = Point(x: row.x - shift, y: row.y)
    if !highlights.isEmpty {
      let layout = TextLayout(text: draft.text, lines: [TextLine(bytes: 0..<draft.end, width: width)])
      let shown = draft.text.fitting(cells: shift).end..<draft.text.fitting(cells: shift + row.width).end
      highlights.paint(line: 0, of: layout, from: start, shown: shown, inner)
    }
    guard isFocused else { return }
    if !selection.range.isEmpty {
      let anchor = column(of: selection.anchor)
      inner.invert(Rect(x: start.x + min(anchor, cursor), y: row.y, width: abs(anchor - cursor), height: 1))
    }
    inner.showCursor(at: Point(x: start.x + cursor, y: row.y))
  }

  override func replacement(for separator: Unicode.Scalar) -> Unicode.Scalar { " " }

  override func handle(_ key: Key) -> [Node.Event]? {
    if key == Key(.down), !suggestions.isEmpty {
      isSuggesting = true
      showPopup(suggestions, highlighting: 0)
      return []
    }
    guard key.isEnter else { return super.handle(key) }
    closePopup()
    return box.events.contains(.submit) ? [event(.submit)] : nil
  }

  override func propose(_ bytes: Range<Int>, _ new: String) -> [Node.Event] {
    isSuggesting = true
    popup?.highlight(nil)
    return super.propose(bytes, new)
  }

  /// A copied line often brings its line break along.
  override func paste(_ text: String) -> [Node.Event] {
    super.paste(String(text[..<text.reversed().drop(while: \.isNewline).startIndex.base]))
  }

  override func offset(at point: Point) -> Int? {
    let column = max(0, point.x - content.x + shift)
    return isSecure ? draft.text.prefix(column).utf8.count : draft.text.fitting(cells: column).end
  }

  override var hints: [KeyHint] {
    (box.events.contains(.submit) ? [KeyHint("enter", "submit")] : [])
      + (suggestions.isEmpty ? [] : [KeyHint("down", "suggest")]) + super.hints
  }

  // MARK: Suggestions

  override func choose(fromPopup index: Int) -> [Node.Event] {
    super.propose(0..<draft.end, suggestions[index].label)
  }

  override func closePopup() { (popup, isSuggesting) = (nil, false) }
}
