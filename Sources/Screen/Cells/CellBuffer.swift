// Nearly every cell of a frame is written by one of these loops. Left to itself, the compiler stores a cell
// a field at a time.

extension UnsafeMutableBufferPointer<Cell> {
  func fill(with cell: Cell) {
    let (memory, bits) = (UnsafeMutableRawBufferPointer(self), unsafeBitCast(cell, to: SIMD4<UInt32>.self))
    for index in indices {
      memory.storeBytes(of: bits, toByteOffset: index &* MemoryLayout<Cell>.stride, as: SIMD4<UInt32>.self)
    }
  }

  /// Takes a byte of printable ASCII for each of its cells.
  func fill(withASCII bytes: Slice<UnsafeBufferPointer<UInt8>>, style: Style) {
    let bytes = UnsafeBufferPointer<UInt8>(rebasing: bytes)
    fill(with: Cell(glyph: .space, style: style))
    for index in 0..<Swift.min(count, bytes.count) { self[index].glyph = Glyph(ascii: bytes[index]) }
  }
}
