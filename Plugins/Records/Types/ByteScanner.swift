/// Reads a cell from left to right, over bytes that it borrows.
struct ByteScanner {
  let bytes: Bytes
  var offset = 0

  init(_ bytes: Bytes) { self.bytes = bytes }

  var isAtEnd: Bool { offset == bytes.count }
  var rest: Bytes { Bytes(rebasing: bytes[offset...]) }

  /// A byte ahead, or zero past the end.
  @inline(__always)
  func peek(_ distance: Int = 0) -> UInt8 { offset + distance < bytes.count ? bytes[offset + distance] : 0 }

  @inline(__always)
  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(truncatingIfNeeded: character.value) else { return false }
    offset += 1
    return true
  }

  /// Takes a text, which is given in small letters, in any letter case.
  mutating func take(text: StaticString) -> Bool {
    let count = text.utf8CodeUnitCount
    for index in 0..<count where peek(index).lowercased != text.utf8Start[index] { return false }
    offset += count
    return true
  }

  @inline(__always)
  mutating func skipBlanks() { while peek().isBlank { offset += 1 } }

  /// Up to 18 digits, with how many they are.
  @inline(__always)
  mutating func takeInteger() -> (value: Int, length: Int)? {
    var (value, length) = (0, 0)
    while peek().isDigit, length < 18 {
      (value, length) = (value * 10 + Int(peek() - 48), length + 1)
      offset += 1
    }
    return length == 0 ? nil : (value, length)
  }

  /// The number that outranks the rest of a package's version, as in `2:1.0`.
  mutating func takeEpoch() -> Int? {
    var text = self
    guard let epoch = text.takeInteger()?.value, text.take(":") else { return nil }
    self = text
    return epoch
  }

  /// A run of letters, of any script.
  mutating func takeWord() -> Bytes {
    let start = offset
    while peek().isLetter { offset += 1 }
    return Bytes(rebasing: bytes[start..<offset])
  }
}

extension UInt8 {
  @inline(__always) var lowercased: UInt8 { self &- 65 < 26 ? self | 32 : self }
  /// Any byte beyond ASCII counts.
  @inline(__always) var isLetter: Bool { (self | 32) &- 97 < 26 || self >= 0x80 }
}

extension StringProtocol {
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
    var text = String(self)
    return text.withUTF8(body)
  }
}
