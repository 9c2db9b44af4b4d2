/// Wrapped lines of text that scroll with their cursor.
final class TextEditorElement: EditableElement, WrappingElement {
  private var cache = LineCache()
  private var viewport = Viewport()
  /// The column that a run of ups and downs began in, kept across shorter lines.
  private var goalColumn: Int?
  /// The wheel may leave the cursor out of view, until the next key.
  private var isFollowingCursor = true

  override func textDidChange() { cache = LineCache() }

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand { Demand(minimum: 3, wanted: 10, ideal: 40) }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, wanted: 3, ideal: max(3, lines(forWidth: width).count))
  }

  /// The last column is for the indicator, and for a cursor at the end of a full line.
  private func lines(forWidth width: Int) -> [Line] { cache.lines(of: draft.text, width: max(1, width - 1)) }

  private var lines: [Line] { lines(forWidth: content.width) }

  var wrapping: (text: String, lines: ArraySlice<Line>, area: Rect) {
    (draft.text, lines[viewport.shown], content.inset(by: Insets(right: 1)))
  }

  private var cursorPlace: Point {
    let lines = lines
    let row = lines.partitionIndex { $0.bytes.lowerBound > draft.cursor } - 1
    let width = draft.text.fitting(cells: .max, of: lines[row].bytes.lowerBound..<draft.cursor).width
    return Point(x: width.clamped(0, content.width - 1), y: row)
  }

  private func moveCursor(to place: Point) {
    let lines = lines
    guard lines.indices.contains(place.y) else { return draft.move(to: place.y < 0 ? 0 : draft.end) }
    draft.move(to: draft.text.fitting(cells: max(0, place.x), of: lines[place.y].bytes).end)
    // The end of a line that broke inside a word is also the start of the next.
    if cursorPlace.y > place.y { draft.move(to: draft.previous) }
  }

  override func arrange() { viewport.resize(length: content.height, total: lines.count) }

  override var focusRect: Rect { viewport.overflows ? frame : content.row(cursorPlace.y) }

  override func paintContent(_ painter: Painter) {
    let isFocused = painter.isFocused(self)
    if isFocused {
      let place = cursorPlace
      if isFollowingCursor { viewport.reveal(place.y..<(place.y + 1)) }
      painter.showCursor(at: Point(x: content.x + place.x, y: content.y + place.y - viewport.offset))
    }
    if draft.text.isEmpty { painter.write(placeholder, in: content, style: painter.style(.muted)) }
    for (row, line) in lines[viewport.shown].enumerated() {
      let start = Point(x: content.x, y: content.y + row)
      painter.write(draft.text, bytes: line.bytes, at: start, lineStart: start.x, style: painter.style)
    }
    viewport.paint(in: content, isFocused: isFocused, painter)
  }

  private func rows(for key: Key) -> Int? {
    key.code == .home || key.code == .end ? nil : viewport.distance(for: key, times: 1)
  }

  override func needsLayout(for key: Key) -> Bool { rows(for: key) != nil }

  override func handle(_ key: Key) -> [Node.Event]? {
    let goal = goalColumn.take()
    isFollowingCursor = true
    guard let rows = rows(for: key) else { return key.isEnter ? perform(.insert("\n")) : super.handle(key) }
    let place = cursorPlace
    goalColumn = goal ?? place.x
    moveCursor(to: Point(x: goal ?? place.x, y: place.y + rows))
    return []
  }

  override func paste(_ text: String) -> [Node.Event] {
    (goalColumn, isFollowingCursor) = (nil, true)
    return super.paste(text)
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    goalColumn = nil
    moveCursor(to: Point(x: point.x - content.x, y: point.y - content.y + viewport.offset))
    return []
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    isFollowingCursor = false
    return viewport.scroll(by: rows)
  }
}
