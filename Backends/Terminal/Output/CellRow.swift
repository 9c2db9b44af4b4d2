import FacetScreen
import FacetSystem

/// The start of a row of cells, borrowed for comparing. The rest of the row is blank.
struct CellRow {
  /// Ends with the last cell that is not blank.
  let cells: UnsafeBufferPointer<Cell>
  private let blank = Cell.blank

  init(trimmed cells: UnsafeBufferPointer<Cell>) { self.cells = cells }

  init(_ cells: UnsafeBufferPointer<Cell>) {
    var count = cells.count
    while count > 0, haveSameBits(cells[count - 1], blank) { count -= 1 }
    self.cells = UnsafeBufferPointer(rebasing: cells[..<count])
  }

  var count: Int { cells.count }

  @inline(__always)
  subscript(x: Int) -> Cell { x < cells.count ? cells[x] : blank }

  func matches(_ other: CellRow) -> Bool {
    guard let mine = cells.baseAddress, let theirs = other.cells.baseAddress, count == other.count else {
      return count == other.count
    }
    return memcmp(mine, theirs, count * MemoryLayout<Cell>.stride) == 0
  }

  /// Roughly how many bytes it takes to turn `old` into this.
  func cost(after old: CellRow) -> Int {
    matches(old) ? 0 : 4 + (0..<count).count { !haveSameBits(self[$0], old[$0]) }
  }
}

/// Compares values that have no padding, without the call that `==` costs across modules.
@inline(__always)
func haveSameBits<Plain: BitwiseCopyable>(_ left: Plain, _ right: Plain) -> Bool {
  withUnsafePointer(to: left) { left in
    withUnsafePointer(to: right) { memcmp(left, $0, MemoryLayout<Plain>.size) == 0 }
  }
}

extension Grid {
  /// Lends out a row, and what the terminal shows in its place.
  @inline(__always)
  func compare<Result>(row y: Int, with shown: [Cell], _ body: (_ new: CellRow, _ old: CellRow) -> Result)
    -> Result
  {
    let start = y * size.width
    let range = start..<(start + extent(ofRow: y))
    return cells.withUnsafeBufferPointer { cells in
      shown.withUnsafeBufferPointer {
        body(CellRow(UnsafeBufferPointer(rebasing: cells[range])), CellRow(trimmed: $0))
      }
    }
  }
}
