/// The inside of a bracketed paste, read a byte at a time in bounded memory.
struct Paste {
  /// The most bytes that a paste may hold.
  static let limit = 4 << 20

  private static let terminator = Array("\u{1B}[201~".utf8)

  private var bytes: [UInt8] = []
  private var length = 0
  /// How much of the terminator the last bytes spell.
  private var matched = 0
  private var followsReturn = false

  /// The text with every line ending as `\n`, or `nil` if it was past the limit.
  var text: String? {
    guard length - matched <= Self.limit else { return nil }
    return String(decoding: bytes.dropLast(matched), as: UTF8.self)
  }

  /// Takes the next byte, and returns whether the paste has ended.
  mutating func append(_ byte: UInt8) -> Bool {
    length += 1
    matched = byte == Self.terminator[matched] ? matched + 1 : (byte == .escape ? 1 : 0)
    // Terminals send a line's end as the Return key would.
    if length - matched <= Self.limit, !(followsReturn && byte == 0x0A) {
      bytes.append(byte == 0x0D ? 0x0A : byte)
    }
    followsReturn = byte == 0x0D
    return matched == Self.terminator.count
  }
}
