/// Cells of two by four dots, in which lines are drawn. A cell remembers the last series that crossed it.
struct DotRaster {
  struct Cell {
    /// As the bits of a Braille pattern.
    var dots: UInt8 = 0
    var series = 0
  }

  let size: Size
  private(set) var cells: [Cell]

  init(size: Size) {
    self.size = size
    cells = Array(repeating: Cell(), count: size.width * size.height)
  }

  /// The dot at a place from 0 to 1 each way, counted from the bottom left.
  func dot(x: Double, y: Double) -> Point {
    Point(
      x: Int((x * Double(2 * size.width - 1)).rounded()),
      y: Int(((1 - y) * Double(4 * size.height - 1)).rounded()))
  }

  mutating func drawLine(from start: Point, to end: Point, series: Int) {
    let steps = max(1, abs(end.x - start.x), abs(end.y - start.y))
    for step in 0...steps {
      // Each is rounded to the nearest dot.
      let x = (2 * (start.x * (steps - step) + end.x * step) + steps) / (2 * steps)
      let y = (2 * (start.y * (steps - step) + end.y * step) + steps) / (2 * steps)
      let index = y / 4 * size.width + x / 2
      // Braille numbers the dots of the bottom row last.
      let bit = y % 4 == 3 ? 6 + x % 2 : y % 4 + 3 * (x % 2)
      cells[index] = Cell(dots: cells[index].dots | 1 << bit, series: series)
    }
  }
}
