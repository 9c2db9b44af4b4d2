import FacetLibc

typealias Bytes = UnsafeBufferPointer<UInt8>

extension UInt8 {
  static let newline = UInt8(ascii: "\n")
  static let carriageReturn = UInt8(ascii: "\r")
  static let escape: UInt8 = 0x1B

  /// A tab is text.
  var isControl: Bool { (self < 0x20 && self != 0x09) || self == 0x7F }
}

// `memchr` is about ten times as quick as `firstIndex(of:)`, and finding newlines is most of opening a log.
extension ArraySlice<UInt8> {
  func position(of byte: UInt8) -> Int? {
    withUnsafeBufferPointer { $0.offset(of: byte, from: 0) }.map { startIndex + $0 }
  }

  func appendPositions(of byte: UInt8, to positions: inout [UInt32]) {
    withUnsafeBufferPointer { bytes in
      var start = 0
      while let offset = bytes.offset(of: byte, from: start) {
        positions.append(UInt32(startIndex + offset))
        start = offset + 1
      }
    }
  }
}

extension Bytes {
  /// Whether it may be shown otherwise than it is stored.
  var hasControls: Bool {
    guard count >= 8 else { return contains(where: \.isControl) }
    let (raw, ones) = (UnsafeRawBufferPointer(self), 0x0101_0101_0101_0101 as UInt64)
    var suspects: UInt64 = 0
    for offset in stride(from: 0, to: count, by: 8) {
      // Eight bytes at a time: these sums set the high bit of one below a space, and of DEL.
      let word = raw.loadUnaligned(fromByteOffset: Swift.min(offset, count - 8), as: UInt64.self)
      suspects |= ((word &- ones &* 0x20) | (word &+ ones)) & ~word
    }
    // A tab is suspected too.
    return suspects & (ones &* 0x80) != 0 && contains(where: \.isControl)
  }

  func offset(of byte: UInt8, from start: Int) -> Int? {
    guard let base = baseAddress, let found = memchr(base + start, Int32(byte), count - start) else {
      return nil
    }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }
}
