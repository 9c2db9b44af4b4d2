import FacetLibc

extension UnsafeBufferPointer<UInt8> {
  /// The position of the next line feed. `memchr` looks at many bytes a step, where `firstIndex` looks at one.
  func firstLineFeed(from start: Int) -> Int? {
    guard let baseAddress, let found = memchr(baseAddress + start, 0x0A, count - start) else { return nil }
    return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
  }
}
