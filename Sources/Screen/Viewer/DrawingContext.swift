/// The grid and the appearance that every part of a frame is drawn with.
struct DrawingContext {
  let grid: Grid
  var appearance: Appearance
  /// The time on the clock that animations follow.
  var time = Duration.zero

  /// Draws a surface if it has changed, and returns whether it had.
  @discardableResult
  func draw(_ surface: Surface, in rect: Rect, isFocused: Bool) -> Bool {
    surface.draw(into: grid, in: rect, appearance: appearance, isFocused: isFocused, time: time)
  }

  /// Writes styled pieces one after another in a row, from column `x`, and returns the column after them.
  @discardableResult
  func write(_ pieces: [(text: String, style: Style)], in row: Rect, from x: Int) -> Int {
    pieces.reduce(x) { grid.write($1.text, at: Point(x: $0, y: row.y), style: $1.style, clip: row) }
  }
}
