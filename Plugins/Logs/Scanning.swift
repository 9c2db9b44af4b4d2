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
  var hasControls: Bool { offsetOfControl(from: 0) < count }

  /// Where the next control character other than a line feed is, or else the end.
  func offsetOfControl(from start: Int) -> Int {
    var offset = start
    while offset &+ 16 <= count {
      let bytes = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self)
      // These sums set the high bit of a byte below a space and of DEL, and of a tab and a line feed.
      let (low, spared) = ((bytes &- 0x20) | (bytes &+ 1), (bytes &- 0x0B) & ~(bytes &- 0x09))
      let controls = low & ~spared & ~bytes & 0x80
      let halves = unsafeBitCast(controls, to: SIMD2<UInt64>.self)
      if halves.x | halves.y != 0 {
        let (first, last) = (halves.x.littleEndian, halves.y.littleEndian)
        return offset + (first != 0 ? first.trailingZeroBitCount : 64 + last.trailingZeroBitCount) / 8
      }
      offset &+= 16
    }
    while offset < count, !self[offset].isControl || self[offset] == .newline { offset &+= 1 }
    return offset
  }

  func offset(of byte: UInt8, from start: Int) -> Int? {
    guard let base = baseAddress, let found = memchr(base + start, Int32(byte), count - start) else {
      return nil
    }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }
}
