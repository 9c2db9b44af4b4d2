/// Text to look for. Letter case matters only if it has a capital.
struct Literal: Sendable {
  private let bytes: [UInt8]
  /// The same text with capitals wherever they are allowed. Each character takes the same room in both.
  private let alternative: [UInt8]

  init?(_ text: String) {
    guard !text.isEmpty else { return nil }
    bytes = Array(text.utf8)
    let ignoresCase = !text.contains(where: \.isUppercase)
    alternative = text.unicodeScalars.flatMap { scalar in
      let capital = scalar.properties.uppercaseMapping
      let fits = capital.unicodeScalars.count == 1 && capital.utf8.count == UTF8.width(scalar)
      return (ignoresCase && fits ? capital : String(scalar)).utf8
    }
  }

  func occurs(in text: ArraySlice<UInt8>) -> Bool {
    text.withUnsafeBufferPointer { firstOffset(in: $0, from: 0) } != nil
  }

  /// The UTF-8 offsets of its first occurrence at or after `offset`.
  func firstMatch(in text: String, from offset: Int) -> Range<Int>? {
    var text = text
    return text.withUTF8 { firstOffset(in: $0, from: offset) }.map { $0..<$0 + bytes.count }
  }

  private func firstOffset(in text: UnsafeBufferPointer<UInt8>, from start: Int) -> Int? {
    let (first, other) = (bytes[0], alternative[0])
    var offset = start
    while offset <= text.count - bytes.count {
      if text[offset] == first || text[offset] == other, matches(text, at: offset) { return offset }
      offset += 1
    }
    return nil
  }

  /// Each character must be wholly in one case: bytes of both could spell a third.
  private func matches(_ text: UnsafeBufferPointer<UInt8>, at offset: Int) -> Bool {
    var (isPlain, isAlternative) = (true, true)
    for index in bytes.indices {
      if !UTF8.isContinuation(bytes[index]) { (isPlain, isAlternative) = (true, true) }
      isPlain = isPlain && text[offset + index] == bytes[index]
      isAlternative = isAlternative && text[offset + index] == alternative[index]
      guard isPlain || isAlternative else { return false }
    }
    return true
  }
}
