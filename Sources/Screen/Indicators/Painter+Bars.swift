extension Painter {
  /// Draws a column for each value. They span the rectangle's height, unless `bounds` has a `minimum` or a `maximum`.
  func sparkline(_ values: [Double?], bounds: Value.Object, in rect: Rect, style: Style) {
    let known = values.compactMap(\.self)
    let scale = Scale(bounds, minimum: known.min() ?? 0, maximum: known.max() ?? 0)
    for case (let column, let value?) in values.enumerated() {
      // The lowest value still shows, unlike a gap.
      let eighths = 1 + scale.steps(of: value, outOf: 8 * rect.height - 1)
      let place = Rect(x: rect.x + column, y: rect.y, width: 1, height: rect.height)
      bar(eighths: eighths, .vertical, in: place, style: style)
    }
  }

  /// Draws a bar from the left or the bottom of a rectangle, to an eighth of a cell.
  func bar(eighths: Int, _ direction: Direction, in rect: Rect, style: Style) {
    let (whole, part) = eighths.quotientAndRemainder(dividingBy: 8)
    func cells(from start: Int, count: Int) -> Rect {
      let cells =
        direction == .horizontal
        ? Rect(x: rect.x + start, y: rect.y, width: count, height: rect.height)
        : Rect(x: rect.x, y: rect.maxY - start - count, width: rect.width, height: count)
      return cells.intersection(rect)
    }
    fill(cells(from: 0, count: whole), with: "█", or: "#", style: style)
    guard part > 0 else { return }
    // Unicode has the eighths in order on either side of the full block, U+2588.
    let block = Unicode.Scalar(direction == .horizontal ? 0x2590 - part : 0x2580 + part) ?? "#"
    let ascii: Unicode.Scalar = direction == .horizontal ? "|" : part < 3 ? "_" : part < 6 ? "-" : "="
    fill(cells(from: whole, count: 1), with: block, or: ascii, style: style)
  }
}
