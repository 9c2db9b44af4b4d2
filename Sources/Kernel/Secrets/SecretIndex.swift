/// Finds any of many secrets in one pass over a text, however each is spelled there.
struct SecretIndex {
  private struct Spelling: Hashable {
    let bytes: [UInt8]
    let isCredential: Bool
  }

  /// A shorter secret is bound to occur in other text by chance, so it counts only where it is the whole text.
  private static let distinctLength = 4
  /// How much of a credential counts as one where a text was cut, as a message is or a piece of a stream.
  private static let partLength = 8
  private static let ellipsis = Array("…".utf8)

  /// By their first four bytes.
  private var long: [UInt32: Set<Spelling>] = [:]
  /// Credentials by their last four bytes.
  private var endings: [UInt32: Set<Spelling>] = [:]
  private var short: Set<Spelling> = []
  /// A bit for each pair of bytes that starts a key of those, which spares most positions a lookup.
  private var pairs: [UInt64] = []
  private var longest = 0

  init(_ secrets: [Secret] = []) { for secret in secrets { insert(secret) } }

  /// Adds a secret as it is, and as an address, JSON and a shell's single quotes have it.
  mutating func insert(_ secret: Secret) {
    let text = secret.text
    guard !text.isEmpty else { return }
    let inJSON = String(Value.string(text).json.unicodeScalars.dropFirst().dropLast())
    for form in Set([text, text.percentEscaped, inJSON, ShellVariables.escaped(text)]) {
      insert(Spelling(bytes: Array(form.utf8), isCredential: secret.isCredential))
    }
  }

  /// They may overlap, and are in no order.
  func ranges(in text: UnsafeBufferPointer<UInt8>, for destination: SecretMask.Destination) -> [Range<Int>] {
    var found = shortRanges(in: text, for: destination)
    guard !long.isEmpty, text.count >= Self.distinctLength else { return found }
    for start in 0...(text.count - Self.distinctLength) where mayStartKey(text[start], text[start + 1]) {
      let key = Self.key(of: text[start...])
      for spelling in long[key] ?? [] where spelling.isCredential || destination != .screen {
        let count = zip(text[start...], spelling.bytes).prefix { $0 == $1 }.count
        let rest = text[(start + count)...]
        let isCut =
          spelling.isCredential && count >= Self.partLength
          && (rest.isEmpty || rest.starts(with: Self.ellipsis))
        if count == spelling.bytes.count || isCut { found.append(start..<(start + count)) }
      }
      let end = start + Self.distinctLength
      guard end >= Self.partLength, end < longest else { continue }
      if endings[key]?.contains(where: { $0.bytes.suffix(end).elementsEqual(text[..<end]) }) == true {
        found.append(0..<end)
      }
    }
    return found
  }

  private mutating func insert(_ spelling: Spelling) {
    guard spelling.bytes.count >= Self.distinctLength else {
      _ = short.insert(spelling)
      return
    }
    let ending = spelling.bytes.suffix(Self.distinctLength)
    long[Self.key(of: spelling.bytes), default: []].insert(spelling)
    if spelling.isCredential { endings[Self.key(of: ending), default: []].insert(spelling) }
    if pairs.isEmpty { pairs = Array(repeating: 0, count: 1 << 10) }
    for start in [0, ending.startIndex] {
      let pair = Int(spelling.bytes[start]) << 8 | Int(spelling.bytes[start + 1])
      pairs[pair >> 6] |= 1 << UInt64(pair & 63)
    }
    longest = max(longest, spelling.bytes.count)
  }

  private func mayStartKey(_ first: UInt8, _ second: UInt8) -> Bool {
    let pair = Int(first) << 8 | Int(second)
    return pairs[pair >> 6] & (1 << UInt64(pair & 63)) != 0
  }

  private func shortRanges(in text: UnsafeBufferPointer<UInt8>, for destination: SecretMask.Destination)
    -> [Range<Int>]
  {
    switch destination {
    case .screen, .identity: []
    case .file: short.contains { $0.bytes.elementsEqual(text) } ? [text.indices] : []
    case .pattern: short.flatMap { text.ranges(of: $0.bytes) }
    }
  }

  private static func key(of bytes: some Sequence<UInt8>) -> UInt32 {
    bytes.prefix(distinctLength).reduce(0) { $0 << 8 | UInt32($1) }
  }
}
