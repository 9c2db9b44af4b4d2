import FacetLibc

extension String {
  /// Whether both hold the same bytes. `==` also equates text that is composed differently.
  @inlinable
  package func hasSameBytes(as other: String) -> Bool {
    utf8.count == other.utf8.count && (isCopy(of: other) || comparesEqual(to: other))
  }

  /// A short string is held in the value itself, so this answers for most names without reading memory.
  @inlinable
  func isCopy(of other: String) -> Bool {
    withUnsafePointer(to: self) { mine in
      withUnsafePointer(to: other) { memcmp(mine, $0, MemoryLayout<String>.size) == 0 }
    }
  }

  @usableFromInline
  func comparesEqual(to other: String) -> Bool {
    guard utf8.first == other.utf8.first else { return false }
    var (mine, theirs) = (self, other)
    return mine.withUTF8 { mine in
      theirs.withUTF8 { theirs in
        guard let left = mine.baseAddress, let right = theirs.baseAddress else { return true }
        return memcmp(left, right, mine.count) == 0
      }
    }
  }
}
