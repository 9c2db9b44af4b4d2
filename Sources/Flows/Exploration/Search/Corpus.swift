/// The shortest known trail to each fact, and how often runs have been there. Its size is bounded.
///
/// State cannot be copied, so a run gets back to a rare fact by playing its trail again.
struct Corpus {
  private struct Entry {
    let fact: Fact
    var trail: Trail
    var visits = 0
    /// How many runs have started from it.
    var starts = 0
  }

  private static let longestTrail = 100
  private static let entryLimit = 8_192
  private static let outlineLimit = 2_048
  /// Free text would otherwise be new for ever.
  private static let valueLimit = 40
  /// A subject with this many values is noisy: a new one is little to go by.
  private static let noisyCount = 10
  private static let choiceLimit = 1_024

  private(set) var noisyFields: [Int] = []
  private let openingLength: Int
  private var entries: [Entry] = []
  private var indices: [Fact: Int] = [:]
  private var valueCounts: [Int: Int] = [:]
  private var choices: [Int: (tries: Int, gains: Int)] = [:]

  init(openingLength: Int) { self.openingLength = openingLength }

  /// The ids of the choices that have most often led to something new.
  var favouredChoices: [Int] {
    let rates = choices.map { (Double($1.gains) / Double($1.tries + 4), $0) }
    return rates.filter { $0.0 > 0.02 }.sorted(by: >).prefix(8).map(\.1)
  }

  /// A trail to a rarely visited fact, and how many runs have started there before.
  mutating func takeStart(using random: inout SeededGenerator) -> (trail: Trail, turn: Int)? {
    let wantsOutline = random.chance(0.55)
    let weights = entries.map { entry -> Double in
      guard (entry.fact.subject == Fact.outline) == wantsOutline else { return 0 }
      // A trail may fail to lead to its fact again, and must not stay rare for that.
      let visits = Double(max(entry.visits, entry.starts) + 4)
      let values = wantsOutline ? 1 : valueCounts[entry.fact.subject] ?? 1
      let (noise, length) = (
        Double(values < Self.noisyCount ? 1 : values), Double(max(entry.trail.count - openingLength, 0) + 4)
      )
      return 1 / (visits * visits * noise * noise * length * length)
    }
    guard let index = random.index(weightedBy: weights) else { return nil }
    entries[index].starts += 1
    return (entries[index].trail, entries[index].starts - 1)
  }

  mutating func add(_ observations: Observations, along trail: Trail) {
    let known = trail.prefix(trail.count - observations.choices.count)
    let routes = Self.routes(through: observations.positions)
    var fruitful: Set<Int> = []
    let noisyCount = noisyFields.count
    defer { if noisyFields.count > noisyCount { forgetOutlines() } }
    for start in stride(from: 0, to: observations.facts.count, by: 3) {
      let fact = Fact(subject: observations.facts[start], value: observations.facts[start + 1])
      let moment = observations.facts[start + 2]
      let length = known.count + routes[moment].count
      var shortest: Trail { known + routes[moment].map { trail[known.count + $0 - 1] } }
      if let index = indices[fact] {
        entries[index].visits += 1
        if length < entries[index].trail.count { entries[index].trail = shortest }
      } else if length <= openingLength + Self.longestTrail, hasRoom(for: fact) {
        indices[fact] = entries.count
        entries.append(Entry(fact: fact, trail: shortest))
        valueCounts[fact.subject, default: 0] += 1
        let values = valueCounts[fact.subject] ?? 0
        if values == Self.noisyCount, fact.isOfField { noisyFields.append(fact.subject) }
        if values < Self.noisyCount || fact.subject == Fact.outline { fruitful.insert(moment) }
      }
    }
    for (moment, id) in zip(1..., observations.choices)
    where choices.count < Self.choiceLimit || choices[id] != nil {
      let (tries, gains) = choices[id] ?? (0, 0)
      choices[id] = (tries + 1, gains + (fruitful.contains(moment) ? 1 : 0))
    }
  }

  /// They were told apart by what has turned out to be noise.
  private mutating func forgetOutlines() {
    entries.removeAll { $0.fact.subject == Fact.outline }
    indices = Dictionary(uniqueKeysWithValues: zip(entries.map(\.fact), 0...))
    valueCounts[Fact.outline] = 0
  }

  private func hasRoom(for fact: Fact) -> Bool {
    let limit = fact.subject == Fact.outline ? Self.outlineLimit : Self.valueLimit
    return entries.count < Self.entryLimit && valueCounts[fact.subject] ?? 0 < limit
  }

  /// For each moment, the moments that lead to it once every detour back to an earlier position is cut out.
  private static func routes(through positions: [Int]) -> [[Int]] {
    var (routes, firstVisits) = ([[Int]](), [Int: Int]())
    for (moment, position) in positions.enumerated() {
      let first = firstVisits[position] ?? moment
      firstVisits[position] = first
      routes.append(first < moment ? routes[first] : routes.last.map { $0 + [moment] } ?? [])
    }
    return routes
  }
}
