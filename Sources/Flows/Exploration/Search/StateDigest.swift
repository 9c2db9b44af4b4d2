/// A state at several levels of detail.
struct StateDigest {
  /// What tells the values that matter from those that only differ.
  struct Focus {
    /// The subjects of fields that have had many values, such as ids, tallies and free text.
    let noisyFields: Set<Int>
    /// The texts that the flow mentions.
    let words: Set<String>
  }

  /// A fact for each field. The elements of a list share theirs.
  private(set) var facts: [Fact] = []
  /// Differs for other flags, cases and small numbers, but hardly for noisy fields.
  private(set) var outline: Fingerprint
  private(set) var exact = Fingerprint()
  /// Of the texts in it that the flow mentions.
  private(set) var mentions = Fingerprint()
  private let focus: Focus

  init(_ state: Value, of feature: String, focus: Focus) {
    self.focus = focus
    outline = Fingerprint().adding(feature)
    add(state, at: outline, isOutlined: true)
  }

  private mutating func add(_ value: Value, at path: Fingerprint, isOutlined: Bool) {
    var path = path
    let isNoisy = focus.noisyFields.contains(Fact.subject(ofField: path))
    // `rough` is what the outline takes from a noisy field.
    let (whole, fact, rough): (Int, Int, Int)
    switch value {
    case .object(let members):
      for (key, member) in members { add(member, at: path.adding(key), isOutlined: isOutlined) }
      whole = members.reduce(Fingerprint()) { $0.adding($1.key) }.value
      (fact, rough) = (whole, min(members.count, 2))
    case .array(let elements):
      for (index, element) in elements.prefix(64).enumerated() {
        add(element, at: path.adding(0), isOutlined: isOutlined && index < 2)
      }
      (whole, fact, rough) = (elements.count, Self.band(of: elements.count), min(elements.count, 3))
    case .string(let text):
      whole = Fingerprint().adding(text).value
      let isMentioned = focus.words.contains(text)
      // A subject of its own, which other text cannot crowd.
      if isMentioned { (path, mentions) = (path.adding(1), mentions.adding(whole)) }
      (fact, rough) = (whole, isMentioned ? whole : text.isEmpty ? 0 : 1)
    case .bool(let truth): (whole, fact, rough) = truth ? (1, 1, 1) : (0, 0, 0)
    case .null: (whole, fact, rough) = (.min, .min, .min)
    case .int, .uint, .double:
      let number = value.double ?? 0
      whole = Int(truncatingIfNeeded: number.bitPattern)
      fact = Self.band(of: value.int ?? (abs(number) < 1e18 ? Int(number.rounded(.awayFromZero)) : .max))
      rough = min(max(fact, -1), 2)
    }
    exact = exact.adding(whole)
    if isOutlined { outline = outline.adding(isNoisy ? rough : fact) }
    facts.append(Fact(field: path, value: fact))
  }

  /// Small numbers stand for themselves, and larger ones for ever wider ranges.
  private static func band(of number: Int) -> Int {
    let size = number.magnitude
    let band =
      size <= 16 ? Int(size) : size <= 128 ? 15 + Int(size / 8) : 32 + (64 - size.leadingZeroBitCount) / 16
    return number < 0 ? -min(band, 3) : band
  }
}
