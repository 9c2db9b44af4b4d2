import FacetLibc

extension UInt8 {
  static let newline = UInt8(ascii: "\n")
  static let carriageReturn = UInt8(ascii: "\r")
  static let escape: UInt8 = 0x1B
}

// `memchr` is about ten times as quick as `firstIndex(of:)`, and finding newlines is most of opening a log.
extension ArraySlice<UInt8> {
  func position(of byte: UInt8) -> Int? {
    withUnsafeBytes { $0.offset(of: byte, from: 0) }.map { startIndex + $0 }
  }

  /// Whether it may be shown otherwise than it is stored. With no early exit, the compiler can vectorize this.
  var hasControls: Bool {
    withUnsafeBufferPointer { bytes in
      var controls: UInt8 = 0
      for byte in bytes { controls |= (byte < 0x20 && byte != 0x09) || byte == 0x7F ? 1 : 0 }
      return controls != 0
    }
  }

  func appendPositions(of byte: UInt8, to positions: inout [UInt32]) {
    withUnsafeBytes { bytes in
      var start = 0
      while let offset = bytes.offset(of: byte, from: start) {
        positions.append(UInt32(startIndex + offset))
        start = offset + 1
      }
    }
  }
}

extension UnsafeRawBufferPointer {
  fileprivate func offset(of byte: UInt8, from start: Int) -> Int? {
    guard let base = baseAddress, let found = memchr(base + start, Int32(byte), count - start) else {
      return nil
    }
    return UnsafeRawPointer(found) - base
  }
}
