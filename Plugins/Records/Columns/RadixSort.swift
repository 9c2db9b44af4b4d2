/// A stable sort by 64-bit keys, in a few passes over them.
enum RadixSort {
  struct Entry {
    var key: UInt64
    let row: UInt32
  }

  private static let digitCount = 1 << 11

  static func sort(_ entries: inout [Entry], in range: Range<Int>) {
    entries.withUnsafeMutableBufferPointer { all in
      var part = UnsafeMutableBufferPointer(rebasing: all[range])
      guard part.count > 1_000 else { return part.sort { $0.key < $1.key } }
      var varying = part.reduce(0) { $0 | ($1.key ^ part[0].key) }
      let spare = UnsafeMutableBufferPointer<Entry>.allocate(capacity: part.count)
      defer { spare.deallocate() }
      var (source, target) = (part, spare)
      while varying != 0 {
        let shift = UInt64(varying.trailingZeroBitCount)
        distribute(source, to: target, shift: shift)
        swap(&source, &target)
        varying &= ~(UInt64(digitCount - 1) << shift)
      }
      if source.baseAddress != part.baseAddress { _ = part.update(fromContentsOf: source) }
    }
  }

  /// The runs of two or more equal keys.
  static func ties(in entries: [Entry], _ range: Range<Int>) -> [Range<Int>] {
    var (found, start) = ([Range<Int>](), range.lowerBound)
    while start < range.upperBound {
      var end = start + 1
      while end < range.upperBound, entries[end].key == entries[start].key { end += 1 }
      if end - start > 1 { found.append(start..<end) }
      start = end
    }
    return found
  }

  private static func distribute(
    _ source: UnsafeMutableBufferPointer<Entry>, to target: UnsafeMutableBufferPointer<Entry>, shift: UInt64
  ) {
    withUnsafeTemporaryAllocation(of: Int.self, capacity: digitCount) { starts in
      starts.initialize(repeating: 0)
      func digit(_ entry: Entry) -> Int { Int(truncatingIfNeeded: entry.key &>> shift) & (digitCount - 1) }
      for entry in source { starts[digit(entry)] &+= 1 }
      var total = 0
      for index in starts.indices { (starts[index], total) = (total, total + starts[index]) }
      for entry in source {
        target.initializeElement(at: starts[digit(entry)], to: entry)
        starts[digit(entry)] &+= 1
      }
    }
  }
}
