/// A quick hash that is the same in every run, as the ids of rows must be for a flow to repeat. `Hasher` is neither.
enum ByteHash {
  static func of(_ bytes: UnsafeBufferPointer<UInt8>, seed: UInt64 = 0) -> UInt64 {
    let raw = UnsafeRawBufferPointer(bytes)
    var (hash, offset) = (seed &+ UInt64(bytes.count), 0)
    while offset + 8 <= bytes.count {
      hash = mix(hash, raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
      offset += 8
    }
    var last: UInt64 = 0
    while offset < bytes.count {
      last = last << 8 | UInt64(bytes[offset])
      offset += 1
    }
    return mix(hash, last)
  }

  /// For a given `hash` no two words mix alike, so one changed word always shows.
  @inline(__always)
  static func mix(_ hash: UInt64, _ word: UInt64) -> UInt64 {
    var mixed = (hash &* 0x9E37_79B9_7F4A_7C15 ^ word) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 32) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 29
  }
}
