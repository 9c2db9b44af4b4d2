/// A UTF-8 sequence, read a byte at a time. It refuses overlong forms, surrogates and values past U+10FFFF.
struct PartialScalar {
  static let replacement: Unicode.Scalar = "\u{FFFD}"

  private var value: UInt32 = 0
  private var missing = 0
  private var allowed: ClosedRange<UInt8> = 0x80...0xBF

  init() {}

  init?(leading byte: UInt8) {
    switch byte {
    case 0xC2...0xDF: missing = 1
    case 0xE0: (missing, allowed) = (2, 0xA0...0xBF)
    case 0xED: (missing, allowed) = (2, 0x80...0x9F)
    case 0xE1...0xEF: missing = 2
    case 0xF0: (missing, allowed) = (3, 0x90...0xBF)
    case 0xF4: (missing, allowed) = (3, 0x80...0x8F)
    case 0xF1...0xF3: missing = 3
    default: return nil
    }
    value = UInt32(byte & (0x3F >> UInt8(missing)))
  }

  var complete: Unicode.Scalar? { missing == 0 ? Unicode.Scalar(value) : nil }

  /// Takes the next byte, and returns whether it belongs.
  mutating func append(_ byte: UInt8) -> Bool {
    guard allowed.contains(byte) else { return false }
    value = value << 6 | UInt32(byte & 0x3F)
    missing -= 1
    allowed = 0x80...0xBF
    return true
  }
}
