extension Array {
  /// Whether one is an unchanged copy of the other, which proves them equal without a look at any element.
  @inlinable
  package func sharesStorage(with other: Array) -> Bool {
    count == other.count
      && withUnsafeBufferPointer { mine in
        other.withUnsafeBufferPointer { mine.baseAddress == $0.baseAddress }
      }
  }
}
