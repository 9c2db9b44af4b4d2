extension RandomAccessCollection where Index == Int {
  /// The first index whose element satisfies `predicate`, which all later ones do too; or else `endIndex`.
  @inlinable
  public func partitionIndex(where predicate: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = (low + high) / 2
      if predicate(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
