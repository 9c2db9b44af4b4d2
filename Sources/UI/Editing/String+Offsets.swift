import FacetLibc

// Text controls count in offsets of UTF-8.

extension String {
  /// The part between two offsets in its UTF-8, each at the start of a scalar.
  @inlinable
  package subscript(bytes bytes: Range<Int>) -> Substring {
    Substring(unicodeScalars[index(atByte: bytes.lowerBound)..<index(atByte: bytes.upperBound)])
  }

  @inlinable
  package func index(atByte offset: Int) -> Index { utf8.index(startIndex, offsetBy: offset) }

  /// An index past the end, as of another string, counts as the end.
  func byteOffset(of index: Index) -> Int { utf8.distance(from: startIndex, to: Swift.min(index, endIndex)) }

  /// The nearest offset, at or before any number, that starts a scalar or ends the text.
  package func scalarStart(at offset: Int) -> Int {
    var offset = Swift.max(0, Swift.min(offset, utf8.count))
    while offset < utf8.count, UTF8.isContinuation(utf8[index(atByte: offset)]) { offset -= 1 }
    return offset
  }

  @inlinable @inline(__always)
  package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    var text = self
    return text.withUTF8(body)
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// What `firstIndex(of:)` gives for a part, many bytes at a time.
  package func firstOffset(of byte: UInt8, in range: Range<Int>) -> Int? {
    guard let base = baseAddress, let found = memchr(base + range.lowerBound, Int32(byte), range.count) else {
      return nil
    }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }
}
