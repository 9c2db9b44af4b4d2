extension Cells {
  @inline(__always)
  func visit(_ body: (_ row: Int, _ cell: Bytes) -> Void) {
    bytes.withUnsafeBufferPointer { bytes in
      var start = 0
      for row in ends.indices {
        let end = Int(ends[row])
        body(row, Bytes(start: bytes.baseAddress.map { $0 + start }, count: end - start))
        start = end
      }
    }
  }

  @inline(__always)
  func withCell<Result>(at row: Int, _ body: (Bytes) -> Result) -> Result {
    bytes.withUnsafeBufferPointer { body(Bytes(rebasing: $0[range(at: row)])) }
  }
}
