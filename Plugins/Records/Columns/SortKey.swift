/// Writes for a cell the bytes whose plain order is the one that a person expects. None of them is zero.
struct SortKey {
  private static let digitsMark = UInt8(ascii: "0")

  let type: ColumnType
  private(set) var bytes: [UInt8] = []
  /// What each scalar beyond ASCII that has been met sorts as, by its value.
  private var folded: [[UInt8]?] = []

  init(_ type: ColumnType, capacity: Int) {
    self.type = type
    bytes.reserveCapacity(capacity)
  }

  mutating func append(_ cell: Bytes) {
    if type == .address, let (groups, rest) = Self.address(cell) {
      bytes.append(UInt8(groups.count))
      for group in groups {
        bytes += [UInt8(group >> 12 + 1), UInt8(group >> 6 & 63 + 1), UInt8(group & 63 + 1)]
      }
      return appendText(rest)
    }
    if type == .version { appendVersion(cell) } else { appendText(cell) }
  }

  /// A release comes after its drafts, as `1.2.dev1` and `1.2-rc1` are, and before `1.2p1` and `1.2.1`.
  private mutating func appendVersion(_ cell: Bytes) {
    var text = ByteScanner(cell)
    _ = text.take(text: "v")
    bytes.append(UInt8(clamping: (text.takeEpoch() ?? 0) + 1))
    let start = text.offset
    while text.peek().isDigit || text.peek() == UInt8(ascii: ".") && text.peek(1).isDigit { text.offset += 1 }
    appendText(cell.part(start..<text.offset))
    var suffix = text
    let isDashed = suffix.take("-")
    _ = suffix.take(".")
    let word = String(decoding: suffix.takeWord(), as: UTF8.self).lowercased()
    let isDraft =
      isDashed && !word.isEmpty && word != "post" || ["alpha", "beta", "pre", "rc"].contains(word)
      || ["a", "b"].contains(word) && suffix.peek().isDigit || text.peek() == UInt8(ascii: "~")
    bytes.append(word == "dev" ? 1 : isDraft ? 2 : 3)
    // In Debian's versions, a tilde comes even before the end.
    for (index, part) in text.rest.split(separator: UInt8(ascii: "~"), omittingEmptySubsequences: false)
      .enumerated()
    {
      if index > 0 { bytes.append(1) }
      appendText(Bytes(rebasing: part))
    }
    bytes.append(2)
  }

  /// The numbers of an IP address, and what follows them, such as a port.
  static func address(_ cell: Bytes) -> (groups: [Int], rest: Bytes)? {
    var text = ByteScanner(cell)
    var groups: [Int] = []
    while groups.count < 4, groups.isEmpty || text.take("."), let part = text.takeInteger()?.value, part < 256
    {
      groups.append(part)
    }
    if groups.count == 4, text.peek() != UInt8(ascii: ".") { return (groups, text.rest) }
    let body = cell.drop { $0 == UInt8(ascii: "[") }.prefix { !"]/%".utf8.contains($0) }
    guard body.count(where: { $0 == UInt8(ascii: ":") }) >= 2 else { return nil }
    let halves = String(decoding: body, as: UTF8.self).split(
      separator: "::", omittingEmptySubsequences: false
    )
    .map { $0.split(separator: ":").map { UInt16($0, radix: 16).map(Int.init) } }
    let known = halves.joined().count
    guard halves.count == 2 ? known < 8 : halves.count == 1 && known == 8, !halves.joined().contains(nil)
    else { return nil }
    let all = halves[0] + repeatElement(0, count: 8 - known) + halves.dropFirst().joined()
    return (all.compactMap(\.self), Bytes(rebasing: cell[body.endIndex...]))
  }

  /// In small letters with no accents, and each run of digits led by its length, so that `web-2` is before `web-10`.
  private mutating func appendText(_ cell: Bytes) {
    var text = ByteScanner(cell)
    while !text.isAtEnd {
      let byte = text.peek()
      if byte.isDigit {
        while text.peek() == Self.digitsMark { text.offset += 1 }
        let start = text.offset
        while text.peek().isDigit { text.offset += 1 }
        bytes.append(Self.digitsMark)
        bytes.append(UInt8(clamping: text.offset - start + 1))
        bytes.append(contentsOf: Bytes(rebasing: cell[start..<text.offset]))
      } else if (0xC2...0xEF).contains(byte), UTF8.isContinuation(text.peek(1)),
        byte < 0xE0 || UTF8.isContinuation(text.peek(2))
      {
        let (second, third) = (Int(text.peek(1) & 63), Int(text.peek(2) & 63))
        appendFolded(byte < 0xE0 ? Int(byte & 31) << 6 | second : Int(byte & 15) << 12 | second << 6 | third)
        text.offset += byte < 0xE0 ? 2 : 3
      } else {
        bytes.append(max(byte.lowercased, 3))
        text.offset += 1
      }
    }
  }

  private mutating func appendFolded(_ value: Int) {
    if folded.isEmpty { folded = Array(repeating: nil, count: 1 << 16) }
    if folded[value] == nil {
      let parts = Unicode.Scalar(value).map { Accents.decomposed($0).lowercased() } ?? ""
      let letters = parts.unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
      folded[value] = String(letters).utf8.map { max($0, 3) }
    }
    bytes += folded[value] ?? []
  }
}
