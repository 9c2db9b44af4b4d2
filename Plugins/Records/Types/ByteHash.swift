/// A quick hash that is the same in every run, as the ids of rows must be for a flow to repeat. `Hasher` is neither.
enum ByteHash {
  @inline(__always)
  static func of(_ bytes: Bytes, seed: UInt64 = 0) -> UInt64 {
    let (raw, count) = (UnsafeRawBufferPointer(bytes), bytes.count)
    let hash = seed &+ UInt64(count)
    // The last word overlaps the one before it, which spares a loop over single bytes.
    switch count {
    case 0: return mix(hash, 0)
    case ..<4: return mix(hash, UInt64(raw[0]) << 16 | UInt64(raw[count / 2]) << 8 | UInt64(raw[count - 1]))
    case ..<8:
      let halves = (
        raw.loadUnaligned(as: UInt32.self), raw.loadUnaligned(fromByteOffset: count - 4, as: UInt32.self)
      )
      return mix(hash, UInt64(halves.0) << 32 | UInt64(halves.1))
    default: return ofLong(raw, seed: hash)
    }
  }

  private static func ofLong(_ raw: UnsafeRawBufferPointer, seed: UInt64) -> UInt64 {
    func word(_ offset: Int) -> UInt64 { raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self) }
    var (hash, offset) = (seed, 0)
    while offset + 8 < raw.count {
      hash = mix(hash, word(offset))
      offset += 8
    }
    return mix(hash, word(raw.count - 8))
  }

  /// For a given `hash` no two words mix alike, so one changed word always shows.
  @inline(__always)
  static func mix(_ hash: UInt64, _ word: UInt64) -> UInt64 {
    var mixed = (hash &* 0x9E37_79B9_7F4A_7C15 ^ word) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 32) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 29
  }
}
