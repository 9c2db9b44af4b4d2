/// Numbers for the text that does not fit in a cell: long graphemes, and links.
///
/// Numbers count up through 24 bits instead of being reused, so equal numbers in two frames mean equal text,
/// even if entries were dropped in between.
struct TextPool {
  private static var lastNumber: UInt32 { 0xFF_FFFF }
  private static var slack: Int { 1024 }

  /// Keyed by bytes, since strings that are composed differently are equal.
  private var numbers: [[UInt8]: UInt32] = [:]
  private var texts: [UInt32: String] = [:]
  private var latest: UInt32 = 0
  private var limit = slack

  var count: Int { texts.count }

  subscript(number: UInt32) -> String? { texts[number] }

  /// A number above zero. When the table is full, it first drops all entries but those `inUse`.
  mutating func number(for text: Substring, inUse: () -> Set<UInt32>) -> UInt32 {
    let key = Array(text.utf8)
    if let number = numbers[key] { return number }
    if count >= limit {
      let kept = inUse()
      numbers = numbers.filter { kept.contains($0.value) }
      texts = texts.filter { kept.contains($0.key) }
      limit = 2 * count + Self.slack
    }
    repeat { latest = latest % Self.lastNumber + 1 } while texts[latest] != nil
    numbers[key] = latest
    texts[latest] = String(text)
    return latest
  }
}
