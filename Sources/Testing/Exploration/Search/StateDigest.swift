/// A state at three levels of detail.
struct StateDigest {
  /// A fact for each field. The elements of a list share theirs.
  private(set) var facts: [Observations.Fact] = []
  /// Differs for other flags, cases and small numbers, but not for other free text or a longer list.
  private(set) var rough: Fingerprint
  private(set) var exact = Fingerprint()

  init(_ state: Value, of feature: String) {
    rough = Fingerprint().adding(feature)
    add(state, at: rough, isLeading: true)
  }

  /// `isLeading` is false within any element of a list but the first few.
  private mutating func add(_ value: Value, at path: Fingerprint, isLeading: Bool) {
    let (whole, fact, outline): (Int, Int, Int)
    switch value {
    case .object(let members):
      for (key, member) in members { add(member, at: path.adding(key), isLeading: isLeading) }
      whole = members.reduce(Fingerprint()) { $0.adding($1.key) }.value
      (fact, outline) = (whole, whole)
    case .array(let elements):
      for (index, element) in elements.prefix(64).enumerated() {
        add(element, at: path.adding(0), isLeading: isLeading && index < 2)
      }
      (whole, fact, outline) = (elements.count, Self.band(of: elements.count), min(elements.count, 4))
    case .string(let text):
      whole = Fingerprint().adding(text).value
      // A short word may be the case of an enum.
      let isWord = (3...16).contains(text.utf8.count) && text.utf8.allSatisfy { $0 >= 0x41 && $0 < 0x7B }
      (fact, outline) = (whole, isWord ? whole : text.isEmpty ? 0 : 1)
    case .bool(let truth): (whole, fact, outline) = truth ? (1, 1, 1) : (0, 0, 0)
    case .null: (whole, fact, outline) = (.min, .min, .min)
    case .int, .uint, .double:
      let number = value.double ?? 0
      whole = Int(truncatingIfNeeded: number.bitPattern)
      fact = Self.band(of: value.int ?? (abs(number) < 1e18 ? Int(number.rounded(.awayFromZero)) : .max))
      outline = min(max(fact, -1), 8)
    }
    exact = exact.adding(whole)
    if isLeading { rough = rough.adding(outline) }
    facts.append(Observations.Fact(subject: path.value, value: fact))
  }

  /// Small numbers stand for themselves, and larger ones for ever wider ranges.
  private static func band(of number: Int) -> Int {
    let size = number.magnitude
    let band =
      size <= 16 ? Int(size) : size <= 128 ? 15 + Int(size / 8) : 32 + (64 - size.leadingZeroBitCount) / 16
    return number < 0 ? -min(band, 3) : band
  }
}
