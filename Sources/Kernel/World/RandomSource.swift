/// The system's random numbers, or a seeded series that all copies share.
package struct RandomSource: RandomNumberGenerator, Sendable {
  private let seeded: Locked<SeededGenerator>?

  package init(seed: UInt64?) { seeded = seed.map { Locked(SeededGenerator(seed: $0)) } }

  package func next() -> UInt64 { seeded?.withLock { $0.next() } ?? .random(in: .min ... .max) }
}

extension String {
  /// A hash that is the same on every run (FNV-1a), to seed a generator with.
  package var stableHash: UInt64 {
    utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}
