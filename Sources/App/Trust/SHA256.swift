import FacetKernel

/// The digest of FIPS 180-4. Trust rests on it, so a quick hash that can be forged would not do.
enum SHA256 {
  /// The digest in hexadecimal.
  static func digest(of message: some Collection<UInt8>) -> String {
    let length = withUnsafeBytes(of: UInt64(message.count * 8).bigEndian, Array.init)
    let padded = Array(message) + [0x80] + repeatElement(0, count: (119 - message.count % 64) % 64) + length
    var state = primes.prefix(8).map { fraction(of: $0.squareRoot()) }
    for block in stride(from: 0, to: padded.count, by: 64) {
      compress(padded[block..<block + 64], into: &state)
    }
    return state.map { $0.hex(digits: 8) }.joined()
  }

  private static let primes = (2...311).filter { number in
    !(2..<min(number, 18)).contains { number.isMultiple(of: $0) }
  }.map(Double.init)

  /// The standard defines its constants as the first bits after the point in the cube roots of primes.
  private static let constants = primes.map { prime in
    fraction(of: (0..<12).reduce(prime.squareRoot()) { root, _ in (2 * root + prime / (root * root)) / 3 })
  }

  private static func fraction(of root: Double) -> UInt32 {
    UInt32(truncatingIfNeeded: UInt64(root * 0x1p32))
  }

  private static func compress(_ block: ArraySlice<UInt8>, into state: inout [UInt32]) {
    var words = stride(from: block.startIndex, to: block.endIndex, by: 4).map { start in
      block[start..<start + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
    }
    for index in 16..<64 {
      let (far, near) = (words[index - 15], words[index - 2])
      let mixed =
        (far.rotated(7) ^ far.rotated(18) ^ far >> 3) &+ (near.rotated(17) ^ near.rotated(19) ^ near >> 10)
      words.append(words[index - 16] &+ words[index - 7] &+ mixed)
    }
    var (a, b, c, d, e, f, g, h) = (
      state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7]
    )
    for (word, constant) in zip(words, constants) {
      let choice: UInt32 = (e & f) ^ (~e & g)
      let majority: UInt32 = (a & b) ^ (a & c) ^ (b & c)
      let first: UInt32 = h &+ (e.rotated(6) ^ e.rotated(11) ^ e.rotated(25)) &+ choice &+ constant &+ word
      let second: UInt32 = (a.rotated(2) ^ a.rotated(13) ^ a.rotated(22)) &+ majority
      (a, b, c, d, e, f, g, h) = (first &+ second, a, b, c, d &+ first, e, f, g)
    }
    state = zip(state, [a, b, c, d, e, f, g, h]).map(&+)
  }
}

extension UInt32 {
  fileprivate func rotated(_ count: UInt32) -> UInt32 { self >> count | self << (32 - count) }
}
