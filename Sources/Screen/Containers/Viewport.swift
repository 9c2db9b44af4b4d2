/// The part in view of something that scrolls up and down, counted in its own rows.
struct Viewport {
  private(set) var offset = 0
  private(set) var length = 0
  private(set) var total = 0
  /// The offset and the place of the last painting.
  private var painted: (offset: Int, rect: Rect)?

  var overflows: Bool { total > length }

  var shown: Range<Int> { offset..<min(total, offset + length) }

  mutating func resize(length: Int, total: Int) {
    (self.length, self.total) = (length, total)
    scroll(by: 0)
  }

  /// Says whether it moved.
  @discardableResult
  mutating func scroll(by rows: Int) -> Bool {
    let old = offset
    offset = (offset + rows.clamped(-total, total)).clamped(0, total - length)
    return offset != old
  }

  /// Moves as little as brings the rows into view, or their start if they are too many.
  @discardableResult
  mutating func reveal(_ rows: Range<Int>) -> Bool {
    length > 0 && scroll(by: min(rows.lowerBound, max(offset, rows.upperBound - length)) - offset)
  }

  /// How many rows a run of one key moves by, if it is a key that moves.
  func distance(for key: Key, times: Int) -> Int? {
    guard key.modifiers.isEmpty else { return nil }
    let times = min(times, lengthLimit)
    switch key.code {
    case .up: return -times
    case .down: return times
    case .pageUp: return -times * max(1, length)
    case .pageDown: return times * max(1, length)
    case .home: return -total
    case .end: return total
    default: return nil
    }
  }

  // MARK: The indicator, in the last column of a rectangle

  private func thumbLength(in rect: Rect) -> Int {
    Int(Double(rect.height) * Double(length) / Double(total)).clamped(1, rect.height - 1)
  }

  func hasIndicator(in rect: Rect) -> Bool { overflows && rect.width > 1 && rect.height > 1 }

  func isOnIndicator(_ point: Point, in rect: Rect) -> Bool {
    hasIndicator(in: rect) && rect.contains(point) && point.x == rect.maxX - 1
  }

  /// Scrolls to where the thumb is under the pointer.
  mutating func drag(to point: Point, in rect: Rect) {
    guard hasIndicator(in: rect) else { return }
    let thumb = thumbLength(in: rect)
    let fraction =
      Double(point.y.clamped(rect.y, rect.maxY) - rect.y - thumb / 2) / Double(rect.height - thumb)
    scroll(by: Int((fraction * Double(total - length)).rounded()) - offset)
  }

  /// Draws the thumb, and tells the grid how far the rows moved since they were last painted.
  /// There is no track: it would make every row as long as the screen.
  mutating func paint(in rect: Rect, rowHeight: Int = 1, isFocused: Bool, _ painter: Painter) {
    if let painted, painted.rect == rect {
      painter.pass.grid.noteScroll(
        of: rect.intersection(painter.clip), by: (offset - painted.offset) * rowHeight)
    }
    painted = (offset, rect)
    paintIndicator(in: rect, isFocused: isFocused, painter)
  }

  func paintIndicator(in rect: Rect, isFocused: Bool, _ painter: Painter) {
    guard hasIndicator(in: rect) else { return }
    let thumb = thumbLength(in: rect)
    let top = (Double(rect.height - thumb) * Double(offset) / Double(total - length)).rounded()
    painter.fill(
      Rect(x: rect.maxX - 1, y: rect.y + Int(top), width: 1, height: thumb), with: "┃", or: "#",
      style: isFocused ? painter.accent : painter.faint)
  }
}
