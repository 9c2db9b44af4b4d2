extension RandomAccessCollection where Index == Int {
  /// The first position whose element is past a point, given that all after it are too.
  func partitionIndex(where isPast: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = low + (high - low) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
