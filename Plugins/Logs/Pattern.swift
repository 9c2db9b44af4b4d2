import FacetUI

/// Text to look for. Letter case matters only if it has a capital.
struct Pattern: Sendable {
  /// No screen is wide enough to show more matches of one line.
  private static let highlightLimit = 200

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

  /// What counts is what the user sees: "31m" is not in a red line, and a colour may change inside a word.
  func occurs(inShown line: ArraySlice<UInt8>) -> Bool {
    occurs(in: ArraySlice(String(strippingANSI: line).utf8))
  }

  func highlight(in line: Text) -> Text {
    var plain = line.plainText
    return plain.withUTF8 { text in
      var result = Text("")
      var end = 0
      for _ in 0..<Self.highlightLimit {
        guard let start = firstOffset(in: text, from: end) else { break }
        let match = String(decoding: text[start..<start + bytes.count], as: UTF8.self)
        result = result + line.slice(utf8: end..<start) + Text(match).color(.warning).bold().underline()
        end = start + bytes.count
      }
      return result + line.slice(utf8: end..<text.count)
    }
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
