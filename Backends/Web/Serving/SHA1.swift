/// The hash that a WebSocket's handshake asks for, which neither C library has. It guards nothing.
enum SHA1 {
  static func digest(of message: [UInt8]) -> [UInt8] {
    let zeros = [UInt8](repeating: 0, count: (119 - message.count % 64) % 64)
    let padded = message + [0x80] + zeros + bytes(of: UInt64(message.count) * 8)
    var hash: [UInt32] = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476, 0xC3D2_E1F0]
    for start in stride(from: 0, to: padded.count, by: 64) {
      hash = zip(hash, mix(hash, with: padded[start..<start + 64])).map { $0 &+ $1 }
    }
    return hash.flatMap { bytes(of: $0) }
  }

  private static func mix(_ hash: [UInt32], with block: ArraySlice<UInt8>) -> [UInt32] {
    var words = stride(from: block.startIndex, to: block.endIndex, by: 4).map { start in
      block[start..<start + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
    }
    for round in 16..<80 {
      words.append(rotate([3, 8, 14, 16].reduce(0) { $0 ^ words[round - $1] }, by: 1))
    }
    var (a, b, c, d, e) = (hash[0], hash[1], hash[2], hash[3], hash[4])
    for (round, word) in words.enumerated() {
      let mixed: UInt32 =
        switch round / 20 {
        case 0: (d ^ (b & (c ^ d))) &+ 0x5A82_7999
        case 1: (b ^ c ^ d) &+ 0x6ED9_EBA1
        case 2: ((b & c) | (d & (b | c))) &+ 0x8F1B_BCDC
        default: (b ^ c ^ d) &+ 0xCA62_C1D6
        }
      let next = rotate(a, by: 5) &+ mixed &+ e &+ word
      (a, b, c, d, e) = (next, a, rotate(b, by: 30), c, d)
    }
    return [a, b, c, d, e]
  }

  private static func rotate(_ word: UInt32, by count: UInt32) -> UInt32 {
    word << count | word >> (32 - count)
  }

  private static func bytes(of number: some FixedWidthInteger) -> [UInt8] {
    stride(from: number.bitWidth - 8, through: 0, by: -8).map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
