/// The part in view of rows whose heights are known only while they are provided.
///
/// A move may leave `top` too many lines above or below its row. `settle` takes it as far as the known heights allow,
/// and `wanted` then names the rows that it needs to go on.
struct RowScroller {
  /// One of the lines that a row wraps to.
  struct Place: Equatable {
    var row = 0
    var line = 0
  }

  typealias Heights = (_ row: Int) -> Int?

  private(set) var top = Place()
  /// The rows in view, once all their heights are known.
  private(set) var shown: Range<Int>?
  /// The lines in view.
  var length = 0
  var count = 1

  /// The rows in view with one on each side, or else all that might come into view.
  var wanted: Range<Int> {
    let rows = shown ?? (top.row + min(0, top.line))..<(top.row + max(0, top.line) + length)
    return ((rows.lowerBound - 1)..<(rows.upperBound + 1)).clamped(to: 0..<count)
  }

  mutating func jump(to place: Place) { (top, shown) = (place, nil) }

  /// Beyond a few screens a row counts as a line, so that a long move does not measure all that it passes.
  mutating func scroll(by lines: Int) {
    let isNear = abs(top.line + lines) <= 4 * max(1, length) || abs(lines) <= length
    jump(
      to: isNear
        ? Place(row: top.row, line: top.line + lines) : Place(row: (top.row + lines).clamped(0, count)))
  }

  mutating func settle(_ height: Heights) {
    shown = nil
    guard length > 0 else { return }
    // Past the last row, which is then brought to the bottom.
    if top.row >= count {
      guard let lines = height(count - 1) else {
        top = Place(row: count)
        return
      }
      top = Place(row: count - 1, line: lines - 1)
    }
    guard moveUp(height) else { return }
    while top.row < count - 1, let lines = height(top.row), top.line >= lines {
      top = Place(row: top.row + 1, line: top.line - lines)
    }
    var (end, filled) = (top.row, -top.line)
    while filled < length, end < count {
      guard let lines = height(end) else { return }
      (end, filled) = (end + 1, filled + lines)
    }
    top.line -= max(0, length - filled)
    if moveUp(height) { shown = top.row..<end }
  }

  private mutating func moveUp(_ height: Heights) -> Bool {
    while top.line < 0, top.row > 0 {
      guard let lines = height(top.row - 1) else { return false }
      top = Place(row: top.row - 1, line: top.line + lines)
    }
    top.line = max(0, top.line)
    return true
  }

  /// How many lines below the top of the view a place is, if it is near and the heights between are known.
  func distance(to place: Place, _ height: Heights) -> Int? {
    guard abs(place.row - top.row) <= length + 1 else { return nil }
    var lines = 0
    for row in min(place.row, top.row)..<max(place.row, top.row) {
      guard let rowLines = height(row) else { return nil }
      lines += rowLines
    }
    return (place.row < top.row ? -lines : lines) + place.line - top.line
  }

  /// The place some lines below another, or above. `nil` beyond the rows whose heights are known.
  func place(_ lines: Int, below origin: Place, _ height: Heights) -> Place? {
    var place = Place(row: origin.row, line: origin.line + lines)
    while place.line < 0, place.row > 0, let lines = height(place.row - 1) {
      place = Place(row: place.row - 1, line: place.line + lines)
    }
    while place.line >= 0, place.row < count, let lines = height(place.row) {
      guard place.line >= lines else { return place }
      place = Place(row: place.row + 1, line: place.line - lines)
    }
    return nil
  }

  /// Moves as little as brings a near place into view. A far one comes to the middle.
  mutating func reveal(_ place: Place, _ height: Heights) {
    guard let distance = distance(to: place, height), (-length..<(2 * length)).contains(distance) else {
      return jump(to: Place(row: place.row, line: place.line - length / 2))
    }
    jump(to: Place(row: top.row, line: top.line + distance - distance.clamped(0, length - 1)))
  }
}
