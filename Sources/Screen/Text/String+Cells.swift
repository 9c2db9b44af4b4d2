extension String {
  /// The cells that it takes on one line.
  package var cellWidth: Int { fitting(cells: .max).width }

  /// The text, cut to end in `ellipsis` if it is wider than `cells`.
  package func truncated(toCells cells: Int, ellipsis: String = "…") -> String {
    guard fitting(cells: cells).end < utf8.count else { return self }
    let mark = cells > ellipsis.cellWidth ? ellipsis : ""
    return self[bytes: 0..<fitting(cells: cells - mark.cellWidth).end] + mark
  }

  /// How far whole graphemes of `bytes` (by default, all) get in `cells` on one line, and the cells they take.
  func fitting(cells: Int, of bytes: Range<Int>? = nil) -> (end: Int, width: Int) {
    withBytes { utf8 in
      let bytes = bytes ?? 0..<utf8.count
      var (offset, width) = (bytes.lowerBound, 0)
      while offset < bytes.upperBound {
        let run = utf8.plainRun(from: offset, limit: Swift.min(bytes.upperBound - offset, cells - width))
        (offset, width) = (offset + run, width + run)
        guard offset < bytes.upperBound else { break }
        let grapheme = Grapheme(in: self, utf8: utf8, at: offset, column: width)
        guard grapheme.width <= cells - width else { break }
        (offset, width) = (grapheme.bytes.upperBound, width + grapheme.width)
      }
      return (offset, width)
    }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// How many bytes from `offset` on, up to `limit`, are each a whole grapheme of printable ASCII.
  func plainRun(from offset: Int, limit: Int) -> Int {
    let stop = offset + Swift.min(limit, count - offset)
    var end = offset
    while end + 8 <= stop {
      // Eight at a time: a top bit shows a byte that is below 0x20 or above 0x7E.
      let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: end, as: UInt64.self)
      let ones: UInt64 = 0x0101_0101_0101_0101
      guard (word | (word &- ones &* 0x20) | (word &+ ones)) & (ones &* 0x80) == 0 else { break }
      end += 8
    }
    while end < stop, self[end] &- 0x20 < 0x5F { end += 1 }
    // What follows may be a mark that joins the last one.
    return end > offset && end < count && self[end] >= 0x80 ? end - offset - 1 : end - offset
  }
}
