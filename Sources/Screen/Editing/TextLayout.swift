/// Where the offsets of a wrapped text are drawn, in cells from its corner.
struct TextLayout {
  let text: String
  /// At least one.
  let lines: [TextLine]

  func place(of offset: Int) -> Point {
    let row = max(0, lines.partitionIndex { $0.bytes.lowerBound > offset } - 1)
    let start = lines[row].bytes.lowerBound
    return Point(
      x: text.fitting(cells: .max, of: start..<offset.clamped(start, text.utf8.count)).width, y: row)
  }

  /// The offset nearest to a place in one of its lines. `continues` says that more of the last line follows elsewhere.
  func offset(at place: Point, continues: Bool = false) -> Int {
    let bytes = lines[place.y].bytes
    let offset = text.fitting(cells: max(0, place.x), of: bytes).end
    // The end of a line that broke inside a word is also the start of the next.
    let next =
      place.y + 1 < lines.count ? lines[place.y + 1].bytes.lowerBound : continues ? text.utf8.count : nil
    return offset == next ? offset - (text[bytes: bytes].last?.utf8.count ?? 0) : offset
  }

  /// The cells that some bytes take in one line, drawn from `start`. A line break among them takes one.
  func cells(of bytes: Range<Int>, inLine row: Int, from start: Point) -> Rect {
    let line = lines[row].bytes
    guard bytes.lowerBound <= line.upperBound, bytes.upperBound > line.lowerBound, !bytes.isEmpty else {
      return .zero
    }
    func column(_ offset: Int) -> Int {
      text.fitting(cells: .max, of: line.lowerBound..<offset.clamped(line.lowerBound, line.upperBound)).width
    }
    let (left, right) = (column(bytes.lowerBound), column(bytes.upperBound))
    let isSplit = row + 1 < lines.count && lines[row + 1].bytes.lowerBound == line.upperBound
    return Rect(
      x: start.x + left, y: start.y,
      width: right - left + (bytes.upperBound > line.upperBound && !isSplit ? 1 : 0), height: 1)
  }
}

extension Painter {
  func restyle(_ rect: Rect, _ change: (inout Style) -> Void) {
    pass.grid.restyle(rect.intersection(clip), change)
  }

  /// Shows cells as selected, with or without colour.
  func invert(_ rect: Rect) { restyle(rect) { $0.attributes.formSymmetricDifference(.inverse) } }
}
