import FacetLibc

/// Finds a text in others. Letter case matters only if the text has a capital.
package struct TextSearch: Sendable {
  package let text: String
  private let ignoresCase: Bool

  package init(_ text: String) {
    self.text = text
    ignoresCase = !text.contains(where: \.isUppercase)
  }

  /// The offsets at which it is found, with no two matches overlapping. Each is as long as `text`.
  package func matches(in other: String) -> [Int] {
    let wanted = Array(text.utf8)
    guard let first = wanted.first, wanted.count <= other.utf8.count else { return [] }
    return (ignoresCase ? folded(other) : Array(other.utf8)).withUnsafeBufferPointer { bytes in
      guard let base = bytes.baseAddress else { return [] }
      var (found, from) = ([Int](), 0)
      let end = bytes.count - wanted.count + 1
      while from < end, let start = bytes.firstOffset(of: first, in: from..<end) {
        let isMatch = memcmp(base + start, wanted, wanted.count) == 0
        if isMatch { found.append(start) }
        from = start + (isMatch ? wanted.count : 1)
      }
      return found
    }
  }

  /// In lower case, but for the few letters whose length that would change, so that offsets stay right.
  private func folded(_ other: String) -> [UInt8] {
    var bytes = other.utf8.map { $0 &- 0x41 < 26 ? $0 | 0x20 : $0 }
    guard text.utf8.contains(where: { $0 >= 0x80 }) else { return bytes }
    var offset = 0
    for scalar in other.unicodeScalars {
      let end = offset + UTF8.width(scalar)
      if !scalar.isASCII, scalar.properties.changesWhenLowercased {
        let lower = scalar.properties.lowercaseMapping.utf8
        if lower.count == end - offset { bytes.replaceSubrange(offset..<end, with: lower) }
      }
      offset = end
    }
    return bytes
  }
}
