/// Text to look for, by the rule of every filter and search in Facet: letter case matters only if it has a capital.
///
///     TextSearch("error").matches(in: "ERROR: no error")  // [0, 10]
public struct TextSearch: Sendable {
  private typealias Lanes = SIMD16<UInt8>

  /// Finds, sixteen at a time, the bytes that may be either of two.
  private struct Sieve {
    private let ignored: UInt8
    private let wanted: UInt8

    init(_ one: UInt8, _ other: UInt8) { (ignored, wanted) = (one ^ other, one | other) }

    /// Has a zero for each such byte.
    func misses(in text: UnsafeBufferPointer<UInt8>, at offset: Int) -> Lanes {
      (UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: offset, as: Lanes.self) | ignored) ^ wanted
    }
  }

  /// What is looked for. If it is empty, it is found nowhere.
  public let text: String
  private let bytes: [UInt8]
  /// The same text with capitals wherever they are allowed. Each character takes the same room in both.
  private let alternative: [UInt8]
  private let first: Sieve
  private let last: Sieve

  /// Whether a search for something that was typed takes capitals and small letters alike.
  public static func ignoresCase(_ typed: some Sequence<Character>) -> Bool {
    !typed.contains(where: \.isUppercase)
  }

  /// Creates a search. For one word of several, give `ignoresCase` as all of them decide it.
  public init(_ text: String, ignoresCase: Bool? = nil) {
    self.text = text
    bytes = Array(text.utf8)
    let ignoresCase = ignoresCase ?? Self.ignoresCase(text)
    alternative = text.unicodeScalars.flatMap { scalar in
      let capital = scalar.properties.uppercaseMapping
      let fits = capital.unicodeScalars.count == 1 && capital.utf8.count == UTF8.width(scalar)
      return (ignoresCase && fits ? capital : String(scalar)).utf8
    }
    first = Sieve(bytes.first ?? 0, alternative.first ?? 0)
    last = Sieve(bytes.last ?? 0, alternative.last ?? 0)
  }

  /// Whether the other occurs wherever this one does.
  public func narrows(_ other: TextSearch) -> Bool {
    bytes.indices.contains { bytes[$0...].starts(with: other.bytes) }
      && alternative.withUnsafeBufferPointer(other.occurs)
  }

  /// Whether it is in some UTF-8, which need not be valid.
  public func occurs(in text: UnsafeBufferPointer<UInt8>) -> Bool { firstOffset(in: text, from: 0) != nil }

  /// The UTF-8 offsets at which it is found, up to `limit` of them. Each match is as long as ``text``, and no two overlap.
  public func matches(in other: String, limit: Int = .max) -> [Int] {
    var other = other
    return other.withUTF8 { other in
      var found: [Int] = []
      while found.count < limit,
        let next = firstOffset(in: other, from: found.last.map { $0 + bytes.count } ?? 0)
      {
        found.append(next)
      }
      return found
    }
  }

  /// Where it first is in some UTF-8, at `start` or after.
  public func firstOffset(in text: UnsafeBufferPointer<UInt8>, from start: Int) -> Int? {
    guard !bytes.isEmpty else { return nil }
    let reach = bytes.count - 1
    let end = text.count - reach
    let width = Lanes.scalarCount
    guard end - start >= width else {
      return stride(from: start, to: end, by: 1).first { matches(text, at: $0) }
    }
    var next = start
    while next < end {
      // The last sixteen overlap those before them.
      let offset = min(next, end - width)
      let misses = first.misses(in: text, at: offset) | last.misses(in: text, at: offset &+ reach)
      // This marks the zeros. The compiler leaves `.==` generic, and eighty times as slow.
      let halves = unsafeBitCast((misses &- 1) & ~misses & 0x80, to: SIMD2<UInt64>.self)
      if halves.x | halves.y != 0,
        let place = firstMatch(in: text, at: offset, among: halves.x)
          ?? firstMatch(in: text, at: offset + 8, among: halves.y)
      {
        return place
      }
      next &+= width
    }
    return nil
  }

  /// `places` has a bit in the byte for each of eight offsets that may be a match.
  private func firstMatch(in text: UnsafeBufferPointer<UInt8>, at offset: Int, among places: UInt64) -> Int? {
    var places = places.littleEndian
    while places != 0 {
      let place = offset + places.trailingZeroBitCount / 8
      if matches(text, at: place) { return place }
      places &= places - 1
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
