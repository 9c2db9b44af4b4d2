import FacetScreen

extension EscapeWriter {
  /// Writes the cells of row `y` that differ between `old` and `new`.
  mutating func update(row y: Int, from old: CellRow, to new: CellRow, of grid: Grid) {
    let width = grid.size.width
    var end = max(old.count, new.count)
    // Cells before this column may have been drawn over by a glyph that the terminal thinks is wider.
    var spoiledUntil = 0
    var x = 0
    while x < end {
      let cell = new[x]
      if x >= spoiledUntil, haveSameBits(cell, old[x]) {
        x += 1
        continue
      }
      if cursor?.x != x || cursor?.y != y { reach(Point(x: x, y: y), along: new) }
      use(cell.style, of: grid)
      if let erased = erase(from: x, in: new, width: width) {
        x += erased
        continue
      }
      if cell.glyph.scalar?.isASCII == true {
        let count = putASCII(from: x, in: new, over: old)
        advance(by: count, width: width)
        x += count
      } else {
        spoiledUntil = max(spoiledUntil, min(x + put(cell.glyph, at: Point(x: x, y: y), of: grid), width))
        end = max(end, spoiledUntil)
        x += max(cell.glyph.width, 1)
      }
    }
  }

  /// Writes a cell of ASCII, and all that follow it alike and have changed too. It returns how many.
  private mutating func putASCII(from start: Int, in row: CellRow, over old: CellRow) -> Int {
    let (first, stopsAtSpaces) = (row[start], canErase)
    var end = start + 1
    while end < row.count, case let cell = row[end], haveSameBits(cell.style, first.style),
      cell.glyph.scalar?.isASCII == true, !haveSameBits(cell, old[end]),
      !(stopsAtSpaces && haveSameBits(cell.glyph, .space) && haveSameBits(row[end + 1], cell))
    {
      end += 1
    }
    let offset = bytes.count - start
    bytes += repeatElement(0, count: end - start)
    bytes.withUnsafeMutableBufferPointer { bytes in
      for x in start..<end { bytes[offset + x] = UInt8(truncatingIfNeeded: row[x].glyph.scalar?.value ?? 0) }
    }
    return end - start
  }

  private var canErase: Bool {
    pen.attributes.isEmpty && pen.link == 0 && (pen.background == nil || profile.erasesInColor)
  }

  /// Moves the cursor, by writing the cells on the way again if that is shorter.
  private mutating func reach(_ target: Point, along row: CellRow) {
    guard let cursor, cursor.y == target.y, cursor.x <= target.x, target.x - cursor.x < 4 else {
      return move(to: target)
    }
    let start = bytes.count
    for x in cursor.x..<target.x {
      guard row[x].style == pen, let scalar = row[x].glyph.scalar, scalar.isASCII else {
        bytes.removeSubrange(start...)
        return move(to: target)
      }
      bytes.append(UInt8(ascii: scalar))
    }
    self.cursor = target
  }

  /// Erases a run of spaces in the pen's style, if that beats writing them, and returns its length.
  @inline(__always)
  private mutating func erase(from x: Int, in row: CellRow, width: Int) -> Int? {
    let space = row[x]
    guard haveSameBits(space.glyph, .space), canErase else { return nil }
    var end = x < row.count ? x : width
    while end < width, haveSameBits(row[end], space) { end += 1 }
    if end == width, end - x > 2 {
      append("\u{1B}[K")
    } else if end - x > 10 {
      command(end - x, "X")
    } else {
      return nil
    }
    return end - x
  }

  /// Writes a glyph beyond ASCII, and returns the most cells that a terminal may have covered with it.
  private mutating func put(_ glyph: Glyph, at point: Point, of grid: Grid) -> Int {
    guard profile.encoding != .other else {
      fill(glyph.width, with: "?", width: grid.size.width)
      return glyph.width
    }
    if let scalar = glyph.scalar, !glyph.isWidthUncertain {
      UTF8.encode(scalar) { bytes.append($0) }
      advance(by: glyph.width, width: grid.size.width)
      return glyph.width
    }
    // If the terminal thinks it narrower, spaces are left in its cells rather than what was there before.
    fill(glyph.width, with: " ", width: grid.size.width)
    move(to: point)
    let text = grid.text(of: glyph)
    bytes += text.utf8
    cursor = nil
    return 2 * text.unicodeScalars.count
  }

  private mutating func fill(_ count: Int, with scalar: Unicode.Scalar, width: Int) {
    bytes += repeatElement(UInt8(ascii: scalar), count: count)
    advance(by: count, width: width)
  }

  /// Terminals differ on where the cursor is once the last column has been written.
  @inline(__always)
  private mutating func advance(by columns: Int, width: Int) {
    cursor?.x += columns
    if cursor?.x == width { cursor = nil }
  }
}
