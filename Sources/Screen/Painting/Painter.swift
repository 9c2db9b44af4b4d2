/// One painting of a surface: what holds for all its elements, and what they report back.
final class PaintPass {
  let grid: Grid
  let appearance: Appearance
  /// `nil` while the surface's pane does not have the focus.
  let focus: ScreenElement?
  let time: Duration
  var cursor: Point?
  var nextFrame: Duration?

  init(grid: Grid, appearance: Appearance, focus: ScreenElement?, time: Duration) {
    self.grid = grid
    self.appearance = appearance
    self.focus = focus
    self.time = time
  }
}

/// Draws for one element, within its clip and in the style that it inherits.
struct Painter {
  let pass: PaintPass
  var clip: Rect
  var style: Style
  /// Whether a node chose the colour, which then stands in for the theme's accent.
  private var isTinted = false

  init(_ pass: PaintPass, clip: Rect) {
    self.pass = pass
    self.clip = clip.intersection(pass.grid.bounds)
    style = pass.appearance.base
  }

  var isASCII: Bool { pass.appearance.isASCII }

  func isFocused(_ element: ScreenElement) -> Bool { pass.focus === element }

  mutating func apply(_ styling: Styling) {
    style = styling.applied(to: style, in: pass.appearance)
    if styling.color != nil { isTinted = true }
  }

  mutating func tint(_ role: Theme.Role) {
    style = style(role)
    isTinted = true
  }

  // MARK: Styles

  func style(_ role: Theme.Role) -> Style { pass.appearance.style(role, over: style) }

  var accent: Style { isTinted ? style : style(.accent) }

  /// For tracks, brackets and rules, which stay in the background even where the text is bold.
  var faint: Style {
    var faint = style(.border)
    faint.attributes.remove(.bold)
    return faint
  }

  /// For the part of a control that shows the focus. It stands out without colour, and on inverse text.
  var highlight: Style {
    var highlight = accent.adding(.bold)
    highlight.attributes.remove(.dim)
    highlight.attributes.formSymmetricDifference(.inverse)
    return highlight
  }

  // MARK: Drawing

  /// Writes one line, and returns the column after it.
  @discardableResult
  func write(_ text: String, x: Int, y: Int, style: Style? = nil) -> Int {
    pass.grid.write(text, at: Point(x: x, y: y), style: style ?? self.style, clip: clip)
  }

  /// Writes in a rectangle's first row, with an ellipsis if the text does not fit.
  func write(_ text: String, in rect: Rect, at placement: Placement = .start, style: Style? = nil) {
    guard !rect.isEmpty else { return }
    let shown = text.truncated(toCells: rect.width, ellipsis: pass.appearance.ellipsis)
    let offset = placement == .start ? 0 : placement.offset(of: shown.cellWidth, in: rect.width)
    write(shown, x: rect.x + offset, y: rect.y, style: style)
  }

  /// Writes part of a line that starts at the column `lineStart`, and returns the column after it.
  @discardableResult
  func write(_ text: String, bytes: Range<Int>, at point: Point, lineStart: Int, style: Style) -> Int {
    pass.grid.write(text, bytes: bytes, at: point, lineStart: lineStart, style: style, clip: clip)
  }

  func fill(_ rect: Rect, with style: Style) { pass.grid.fill(rect.intersection(clip), with: style) }

  /// Repeats a narrow symbol, or its stand-in where only ASCII can be shown.
  func fill(_ rect: Rect, with symbol: Unicode.Scalar, or ascii: Unicode.Scalar, style: Style) {
    pass.grid.fill(rect.intersection(clip), with: Cell(glyph: Glyph(isASCII ? ascii : symbol), style: style))
  }

  func put(_ symbol: Unicode.Scalar, or ascii: Unicode.Scalar, x: Int, y: Int, style: Style) {
    fill(Rect(x: x, y: y, width: 1, height: 1), with: symbol, or: ascii, style: style)
  }

  func showCursor(at point: Point) {
    if clip.contains(point) { pass.cursor = point }
  }
}
