import FacetScreen

/// Knows what a terminal shows, and works out the bytes that make it show a grid.
struct FrameEncoder {
  /// A smaller frame reaches the terminal in one piece, so it cannot tear.
  private static let tearingSize = 1024
  /// About what it costs, in bytes, to set a scroll region, use it and reset it.
  private static let scrollCost = 24

  private var writer: EscapeWriter
  /// `nil` while the terminal's contents are unknown.
  private var size: Size?
  /// Each row up to its last cell that is not blank.
  private var shown: [[Cell]] = []
  private var shownCursor: Point?
  /// The cell that is shown inverted, in the cursor's stead.
  private var shownMark: Point?

  init(profile: TerminalProfile, isInline: Bool = false) {
    writer = EscapeWriter(profile: profile, isInline: isInline)
  }

  /// The row of an inline frame that the cursor was left on.
  var cursorRow: Int { writer.row }

  /// Makes the next frame start from a cleared screen, as something else may have changed this one.
  mutating func invalidate() { size = nil }

  /// Makes the next inline frame start at the cursor's row, wherever another program has left that.
  mutating func forgetPlace() { (size, writer.row) = (nil, 0) }

  /// The bytes that go to the row below an inline frame, which then belongs to the scrollback.
  mutating func leaveFrame() -> [UInt8] {
    defer { forgetPlace() }
    writer.bytes = Array("\u{1B}[m".utf8)
    writer.move(to: Point(x: 0, y: size?.height ?? 0))
    return writer.bytes
  }

  /// The bytes of one frame: none if nothing changed. It clears the grid's damage. The cell at `mark` is inverted.
  mutating func encode(_ grid: Grid, cursor: Point?, mark: Point? = nil) -> [UInt8] {
    defer { grid.clearDamage() }
    guard !grid.bounds.isEmpty else {
      invalidate()
      return []
    }
    writer.bytes.removeAll(keepingCapacity: true)
    // Starting from an absolute position keeps stray output from displacing every later frame.
    writer.cursor = nil
    var mayDiffer = (0..<grid.size.height).map { size != grid.size || grid.isDamaged(row: $0) }
    let mark = mark.flatMap { grid.bounds.contains($0) ? $0 : nil }
    if mark != shownMark {
      for case let point? in [mark, shownMark] where point.y < mayDiffer.count { mayDiffer[point.y] = true }
      shownMark = mark
    }
    if size == grid.size {
      // A scroll region is given in rows of the screen.
      for scroll in grid.scrolls where !writer.isInline { apply(scroll, of: grid, noting: &mayDiffer) }
    } else {
      (size, shown, shownCursor) = (grid.size, Array(repeating: [], count: grid.size.height), nil)
      writer.append("\u{1B}[?25l")
      writer.clearScreen(rows: grid.size.height)
    }
    for y in shown.indices where mayDiffer[y] { update(row: y, of: grid) }
    if writer.pen.link != 0 { writer.use(Style(), of: grid) }
    finish(cursor: cursor.flatMap { grid.bounds.contains($0) ? $0 : nil })
    return writer.bytes
  }

  private mutating func update(row y: Int, of grid: Grid) {
    if let shownMark, shownMark.y == y { return update(rowWith: shownMark, of: grid) }
    let count: Int? = grid.compare(row: y, with: shown[y]) { new, old in
      guard !new.matches(old) else { return nil }
      writer.update(row: y, from: old, to: new, of: grid)
      return new.count
    }
    guard let count else { return }
    shown[y].removeAll(keepingCapacity: true)
    shown[y] += grid.cells[(y * grid.size.width)...].prefix(count)
  }

  private mutating func update(rowWith mark: Point, of grid: Grid) {
    var cells = (0..<grid.size.width).map { grid[$0, mark.y] }
    cells[mark.x].style.attributes.formSymmetricDifference(.inverse)
    shown[mark.y] = cells.withUnsafeBufferPointer { cells in
      let new = CellRow(cells)
      shown[mark.y].withUnsafeBufferPointer {
        writer.update(row: mark.y, from: CellRow(trimmed: $0), to: new, of: grid)
      }
      return Array(new.cells)
    }
  }

  /// Scrolls the terminal if that saves bytes, and notes which of the rows that moved are still wrong.
  /// Terminals scroll only whole rows, so whatever stands beside the list must then be drawn again.
  private mutating func apply(_ scroll: Grid.Scroll, of grid: Grid, noting mayDiffer: inout [Bool]) {
    let rect = scroll.rect.intersection(grid.bounds)
    guard scroll.rows != 0, abs(scroll.rows) < rect.height else { return }
    let rows = rect.y..<rect.maxY
    func cost(_ y: Int, showing source: Int) -> Int {
      grid.compare(row: y, with: rows.contains(source) ? shown[source] : []) { $0.cost(after: $1) }
    }
    let costs = rows.map { cost($0, showing: $0 + scroll.rows) }
    var excess = costs.reduce(Self.scrollCost, +)
    for y in rows where excess >= 0 { excess -= cost(y, showing: y) }
    guard excess < 0 else { return }

    // Some terminals fill the uncovered rows with the pen's background.
    writer.use(Style(), of: grid)
    writer.scroll(rows, by: scroll.rows)
    for step in 0..<rows.count {
      let y = scroll.rows > 0 ? rows.lowerBound + step : rows.upperBound - 1 - step
      if rows.contains(y + scroll.rows) {
        shown.swapAt(y, y + scroll.rows)
      } else {
        shown[y].removeAll(keepingCapacity: true)
      }
    }
    for (y, cost) in zip(rows, costs) { mayDiffer[y] = cost > 0 }
  }

  private mutating func finish(cursor: Point?) {
    let canTear = writer.bytes.count > Self.tearingSize
    let wasVisible = shownCursor != nil
    let hides = wasVisible && (canTear || cursor == nil)
    if let cursor, cursor != shownCursor || !writer.bytes.isEmpty { writer.move(to: cursor) }
    // Whatever a resize then does to the rows, the cursor stays with the first, and so tells where the frame is.
    if cursor == nil, writer.isInline, hides || !writer.bytes.isEmpty { writer.move(to: Point(x: 0, y: 0)) }
    if hides { writer.bytes.insert(contentsOf: "\u{1B}[?25l".utf8, at: 0) }
    if cursor != nil, hides || !wasVisible { writer.append("\u{1B}[?25h") }
    shownCursor = cursor
    guard canTear else { return }
    writer.bytes.insert(contentsOf: "\u{1B}[?2026h".utf8, at: 0)
    writer.append("\u{1B}[?2026l")
  }
}
