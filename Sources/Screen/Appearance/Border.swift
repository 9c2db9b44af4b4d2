/// The line around a box.
package enum Border: String, Sendable {
  case rounded, square, heavy, double

  fileprivate typealias Strokes = (
    across: Unicode.Scalar, down: Unicode.Scalar, topLeft: Unicode.Scalar, topRight: Unicode.Scalar,
    bottomLeft: Unicode.Scalar, bottomRight: Unicode.Scalar
  )

  fileprivate func strokes(isASCII: Bool) -> Strokes {
    switch (self, isASCII) {
    case (.rounded, false): ("─", "│", "╭", "╮", "╰", "╯")
    case (.square, false): ("─", "│", "┌", "┐", "└", "┘")
    case (.heavy, false): ("━", "┃", "┏", "┓", "┗", "┛")
    case (.double, false): ("═", "║", "╔", "╗", "╚", "╝")
    case (.rounded, true), (.square, true): ("-", "|", "+", "+", "+", "+")
    case (.heavy, true), (.double, true): ("=", "|", "#", "#", "#", "#")
    }
  }
}

extension Grid {
  /// Draws a line along the inside of a rectangle, if that has room for four corners.
  package func drawBorder(
    _ rect: Rect, _ border: Border = .rounded, title: String = "", style: Style, titleStyle: Style,
    appearance: Appearance, clip: Rect? = nil
  ) {
    guard rect.width >= 2, rect.height >= 2 else { return }
    let clip = clip ?? bounds
    func stroke(_ scalar: Unicode.Scalar, x: Int, y: Int, width: Int = 1, height: Int = 1) {
      let place = Rect(x: x, y: y, width: width, height: height).intersection(clip)
      fill(place, with: Cell(glyph: Glyph(scalar), style: style))
    }
    let strokes = border.strokes(isASCII: appearance.isASCII)
    let (right, bottom) = (rect.maxX - 1, rect.maxY - 1)
    stroke(strokes.across, x: rect.x, y: rect.y, width: rect.width)
    stroke(strokes.across, x: rect.x, y: bottom, width: rect.width)
    stroke(strokes.down, x: rect.x, y: rect.y, height: rect.height)
    stroke(strokes.down, x: right, y: rect.y, height: rect.height)
    stroke(strokes.topLeft, x: rect.x, y: rect.y)
    stroke(strokes.topRight, x: right, y: rect.y)
    stroke(strokes.bottomLeft, x: rect.x, y: bottom)
    stroke(strokes.bottomRight, x: right, y: bottom)

    guard !title.isEmpty, rect.width > Border.titleMargin else { return }
    let shown = title.truncated(toCells: rect.width - Border.titleMargin, ellipsis: appearance.ellipsis)
    stroke(" ", x: rect.x + 2, y: rect.y, width: shown.cellWidth + 2)
    write(shown, at: Point(x: rect.x + 3, y: rect.y), style: titleStyle, clip: clip)
  }
}

extension Border {
  /// A corner, a stroke and a space on each side of a title.
  static var titleMargin: Int { 6 }
}
