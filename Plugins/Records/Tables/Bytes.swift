import FacetLibc

/// Text that is borrowed, so that going through a million lines copies and counts nothing.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension Bytes {
  @inline(__always)
  func part(_ range: Range<Int>) -> Bytes { Bytes(rebasing: self[range]) }

  /// Where a byte next is, or else the end.
  @inline(__always)
  func offset(ofNext byte: UInt8, from start: Int) -> Int {
    guard let base = baseAddress, let found = memchr(base + start, Int32(byte), count - start) else {
      return count
    }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }

  /// Where a byte or a line break next is, or else the end.
  @inline(__always)
  func offset(ofBreakOr byte: UInt8, from start: Int) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    var offset = start
    while offset &+ 8 <= count {
      // Eight bytes at a time: the lowest bit that `marks` sets is in the first byte that is `wanted`.
      let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        .littleEndian
      func marks(_ wanted: UInt8) -> UInt64 {
        let difference = word ^ (ones &* UInt64(wanted))
        return (difference &- ones) & ~difference & (ones &* 0x80)
      }
      let found = marks(byte) | marks(.newline) | marks(.carriageReturn)
      if found != 0 { return offset &+ found.trailingZeroBitCount / 8 }
      offset &+= 8
    }
    while offset < count, self[offset] != byte, !self[offset].isLineBreak { offset += 1 }
    return offset
  }

  /// A range, less the blanks at its ends.
  func trimming(_ range: Range<Int>) -> Range<Int> {
    var (start, end) = (range.lowerBound, range.upperBound)
    while start < end, self[start].isBlank { start += 1 }
    while start < end, self[end - 1].isBlank { end -= 1 }
    return start..<end
  }
}

extension UInt8 {
  static let space = UInt8(ascii: " ")
  static let tab = UInt8(ascii: "\t")
  static let newline = UInt8(ascii: "\n")
  static let carriageReturn = UInt8(ascii: "\r")
  static let quote = UInt8(ascii: "\"")
  static let comma = UInt8(ascii: ",")
  static let semicolon = UInt8(ascii: ";")
  static let bar = UInt8(ascii: "|")
  static let escape: UInt8 = 0x1B

  var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }
  var isBlank: Bool { self == .space || self == .tab }
  var isLineBreak: Bool { self == .newline || self == .carriageReturn }
}

extension StringProtocol {
  /// Whether it is a number, a time or the like: it starts with a digit, and has at most a unit's letters.
  var isLikeNumber: Bool {
    let text = drop { "+-".contains($0) || $0.isCurrencySymbol }
    return text.first?.isNumber == true && text.count(where: \.isLetter) <= 3
  }
}
