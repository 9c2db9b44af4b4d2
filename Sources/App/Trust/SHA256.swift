import FacetKernel

/// The digest of FIPS 180-4. Trust rests on it, so a quick hash that can be forged would not do.
struct SHA256 {
  private static let blockSize = 64

  private var state = primes.prefix(8).map { fraction(of: $0.squareRoot()) }
  /// Less than a block.
  private var pending: [UInt8] = []
  private var length: UInt64 = 0

  /// The digest in hexadecimal.
  static func digest(of message: some Collection<UInt8>) -> String {
    var hash = SHA256()
    hash.add(message)
    return hash.finish()
  }

  /// Takes the next piece of the message.
  mutating func add(_ bytes: some Collection<UInt8>) {
    length += UInt64(bytes.count)
    pending += bytes
    let whole = pending.count - pending.count % Self.blockSize
    var words = [UInt32](repeating: 0, count: 64)
    pending.withUnsafeBytes { bytes in
      for start in stride(from: 0, to: whole, by: Self.blockSize) {
        for index in 0..<16 {
          words[index] = bytes.loadUnaligned(fromByteOffset: start + 4 * index, as: UInt32.self).bigEndian
        }
        Self.compress(&words, into: &state)
      }
    }
    pending.removeFirst(whole)
  }

  /// The digest in hexadecimal.
  consuming func finish() -> String {
    let bits = withUnsafeBytes(of: (length * 8).bigEndian, Array.init)
    add([0x80] + repeatElement(0, count: (119 - pending.count) % Self.blockSize) + bits)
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

  /// Mixes in the block that is the first 16 of `words`. The others are room to work in.
  private static func compress(_ words: inout [UInt32], into state: inout [UInt32]) {
    for index in 16..<64 {
      let (far, near) = (words[index - 15], words[index - 2])
      let mixed =
        (far.rotated(7) ^ far.rotated(18) ^ far >> 3) &+ (near.rotated(17) ^ near.rotated(19) ^ near >> 10)
      words[index] = words[index - 16] &+ words[index - 7] &+ mixed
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
    (state[0], state[1], state[2], state[3]) = (state[0] &+ a, state[1] &+ b, state[2] &+ c, state[3] &+ d)
    (state[4], state[5], state[6], state[7]) = (state[4] &+ e, state[5] &+ f, state[6] &+ g, state[7] &+ h)
  }
}

extension UInt32 {
  fileprivate func rotated(_ count: UInt32) -> UInt32 { self >> count | self << (32 - count) }
}
