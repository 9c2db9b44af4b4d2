/// Wrapped lines of text that scroll with their cursor.
final class TextEditorElement: WholeTextElement, WrappingElement {
  private var cache = LineCache()
  private var viewport = Viewport()
  private var gutter = Gutter()
  /// Where each line starts, if lines are numbered.
  private var lineStarts: [Int] = []
  /// The column that a run of ups and downs began in, kept across shorter lines.
  private var goalColumn: Int?
  /// The wheel may leave the cursor out of view, until it next moves.
  private var isFollowingCursor = true

  override func read(_ props: Value.Object) {
    let old = props["selection"] == nil ? nil : selection
    super.read(props)
    if let old, old != selection { isFollowingCursor = true }
    let isNumbered = props["lineNumbers"]?.bool == true
    lineStarts =
      isNumbered
      ? [0] + draft.text.withBytes { bytes in bytes.indices.filter { bytes[$0] == 0x0A }.map { $0 + 1 } } : []
    gutter = isNumbered ? Gutter(lineCount: lineStarts.count) : Gutter()
  }

  override func textDidChange() { cache = LineCache() }

  // MARK: Layout

  override func grows(_ direction: Direction) -> Bool { true }

  override func measureWidth() -> Demand { Demand(minimum: 3, ideal: 40) }

  override func measureHeight(forWidth width: Int) -> Demand {
    Demand(minimum: 1, ideal: max(3, lines(forWidth: width).count))
  }

  /// The last column is for the indicator, and for a cursor at the end of a full line.
  private func lines(forWidth width: Int) -> [TextLine] {
    cache.lines(of: draft.text, width: max(1, width - gutter.width(in: width) - 1))
  }

  private var layout: TextLayout { TextLayout(text: draft.text, lines: lines(forWidth: content.width)) }

  private var area: Rect { content.inset(by: Insets(left: gutter.width(in: content.width))) }

  var wrapping: (text: String, lines: ArraySlice<TextLine>, area: Rect) {
    (draft.text, layout.lines[viewport.shown], area.inset(by: Insets(right: 1)))
  }

  private var cursorPlace: Point {
    let place = layout.place(of: draft.cursor)
    return Point(x: place.x.clamped(0, area.width - 1), y: place.y)
  }

  private func offset(atPlace place: Point) -> Int {
    let layout = layout
    return layout.lines.indices.contains(place.y) ? layout.offset(at: place) : place.y < 0 ? 0 : draft.end
  }

  override func arrange() { viewport.resize(length: content.height, total: layout.lines.count) }

  override var focusRect: Rect { viewport.overflows ? frame : content.row(cursorPlace.y) }

  // MARK: Painting

  override func paintContent(_ painter: Painter) {
    let (isFocused, area, layout) = (painter.isFocused(self), area, layout)
    if isFocused {
      let place = cursorPlace
      if isFollowingCursor { viewport.reveal(place.y..<(place.y + 1)) }
      painter.showCursor(at: Point(x: area.x + place.x, y: area.y + place.y - viewport.offset))
    }
    if draft.text.isEmpty { painter.write(placeholder, in: area, style: painter.style(.muted)) }
    let currentLine = isFocused ? lineStarts.partitionIndex { $0 > draft.cursor } : nil
    for row in viewport.shown {
      let (bytes, start) = (layout.lines[row].bytes, Point(x: area.x, y: area.y + row - viewport.offset))
      painter.write(draft.text, bytes: bytes, at: start, lineStart: start.x, style: painter.style)
      highlights.paint(line: row, of: layout, from: start, painter)
      if isFocused { painter.invert(layout.cells(of: selection.range, inLine: row, from: start)) }
      let number = lineStarts.partitionIndex { $0 > bytes.lowerBound }
      if number > 0, lineStarts[number - 1] == bytes.lowerBound {
        gutter.paint(number, isCurrent: number == currentLine, y: start.y, in: content, painter)
      }
    }
    viewport.paint(in: content, isFocused: isFocused, painter)
  }

  // MARK: Input

  private func rows(for key: Key) -> Int? {
    guard key.code != .home, key.code != .end else { return nil }
    return viewport.distance(
      for: isExtending(key) ? Key(key.code, key.modifiers.subtracting(.shift)) : key, times: 1)
  }

  override func needsLayout(for key: Key) -> Bool { rows(for: key) != nil }

  override func handle(_ key: Key) -> [Node.Event]? {
    let goal = goalColumn.take()
    isFollowingCursor = true
    guard let rows = rows(for: key) else { return key.isEnter ? perform(.insert("\n")) : super.handle(key) }
    let place = cursorPlace
    goalColumn = goal ?? place.x
    return move(
      to: offset(atPlace: Point(x: goal ?? place.x, y: place.y + rows)), isExtending: isExtending(key))
  }

  override func paste(_ text: String) -> [Node.Event] {
    (goalColumn, isFollowingCursor) = (nil, true)
    return super.paste(text)
  }

  override func offset(at point: Point) -> Int? {
    offset(atPlace: Point(x: point.x - area.x, y: point.y - area.y + viewport.offset))
  }

  override func click(at point: Point, count: Int) -> [Node.Event]? {
    goalColumn = nil
    return super.click(at: point, count: count)
  }

  override func drag(to point: Point) -> [Node.Event]? {
    isFollowingCursor = true
    return super.drag(to: point)
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    isFollowingCursor = false
    return viewport.scroll(by: rows)
  }
}
