/// Text to look for. Letter case matters only if it has a capital.
struct Literal: Sendable {
  /// Finds, eight at a time, the bytes that may be either of two.
  private struct Sieve {
    private let ignored: UInt64
    private let wanted: UInt64

    init(_ one: UInt8, _ other: UInt8) {
      (ignored, wanted) = (UInt64(repeating: one ^ other), UInt64(repeating: one | other))
    }

    /// Has a zero for each such byte.
    func misses(in word: UInt64) -> UInt64 { (word | ignored) ^ wanted }
  }

  private let bytes: [UInt8]
  /// The same text with capitals wherever they are allowed. Each character takes the same room in both.
  private let alternative: [UInt8]
  private let first: Sieve
  private let last: Sieve

  init?(_ text: String) {
    guard !text.isEmpty else { return nil }
    bytes = Array(text.utf8)
    let ignoresCase = !text.contains(where: \.isUppercase)
    alternative = text.unicodeScalars.flatMap { scalar in
      let capital = scalar.properties.uppercaseMapping
      let fits = capital.unicodeScalars.count == 1 && capital.utf8.count == UTF8.width(scalar)
      return (ignoresCase && fits ? capital : String(scalar)).utf8
    }
    first = Sieve(bytes[0], alternative[0])
    last = Sieve(bytes[bytes.count - 1], alternative[bytes.count - 1])
  }

  /// Whether the other occurs wherever this one does.
  func narrows(_ other: Literal) -> Bool {
    bytes.indices.contains { bytes[$0...].starts(with: other.bytes) }
      && alternative.withUnsafeBufferPointer(other.occurs)
  }

  func occurs(in text: Bytes) -> Bool { firstOffset(in: text, from: 0) != nil }

  /// The UTF-8 offsets of its first occurrence at or after `offset`.
  func firstMatch(in text: String, from offset: Int) -> Range<Int>? {
    var text = text
    return text.withUTF8 { firstOffset(in: $0, from: offset) }.map { $0..<$0 + bytes.count }
  }

  private func firstOffset(in text: Bytes, from start: Int) -> Int? {
    let reach = bytes.count - 1
    let end = text.count - reach
    guard end - start >= 8 else { return stride(from: start, to: end, by: 1).first { matches(text, at: $0) } }
    var next = start
    while next < end {
      // The last word overlaps the one before it.
      let offset = min(next, end - 8)
      let misses = first.misses(in: text.word(at: offset)) | last.misses(in: text.word(at: offset + reach))
      var places = misses.bytes(below: 1)
      while places != 0 {
        let place = offset + places.trailingZeroBitCount / 8
        if matches(text, at: place) { return place }
        places &= places - 1
      }
      next += 8
    }
    return nil
  }

  /// Each character must be wholly in one case: bytes of both could spell a third.
  private func matches(_ text: Bytes, at offset: Int) -> Bool {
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
