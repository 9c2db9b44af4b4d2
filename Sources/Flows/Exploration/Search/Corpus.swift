/// The shortest known trail to each fact, and how often runs have been there. Its size is bounded.
///
/// State cannot be copied, so a run gets back to a rare fact by playing its trail again.
struct Corpus {
  private struct Entry {
    let fact: Fact
    var trail: Trail
    /// A shorter trail that may lead there too, and has yet to be tried.
    var shortcut: Trail?
    var visits = 0
    /// How many runs have started from it.
    var starts = 0
    /// How many runs have played its trail with one text changed.
    var variations = 0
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
  /// The landmarks whose trails have yet to be trimmed, oldest first.
  private var untrimmed: [Fact] = []
  private var trimmedTrails: Set<Int> = []
  private var probes: [Probe] = []
  /// One move often causes several actions, whose probes would all be the same.
  private var probedTrails: Set<Int> = []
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

  /// The ids of the choices that have had a fair chance.
  var familiarChoices: [Int] { choices.filter { $1.tries >= 4 }.keys.sorted() }

  /// The next run that a landmark is owed, and the shortest trail to that.
  mutating func takeProbe() -> (probe: Probe, trail: Trail)? {
    while !untrimmed.isEmpty {
      let fact = untrimmed.removeFirst()
      guard let place = indices[fact], case let trail = entries[place].trail, trail.count > openingLength + 2,
        trimmedTrails.insert(trail.fingerprint.value).inserted
      else {
        noteTrimmed(fact)
        continue
      }
      let trimming = Trimming(goal: fact, start: openingLength, shortcut: entries[place].shortcut.take())
      return (Probe(fact: fact, kind: .trimming(trimming), round: 0, number: 0), trail)
    }
    while let index = probes.indices.min(by: { probes[$0].round < probes[$1].round }) {
      let probe = probes.remove(at: index)
      guard let place = indices[probe.fact], case let trail = entries[place].trail,
        probe.fact.subject != Fact.action
          || probedTrails.insert(trail.fingerprint.adding(probe.number).value).inserted
      else { continue }
      return (probe, trail)
    }
    return nil
  }

  mutating func noteTrimmed(_ landmark: Fact) {
    if let place = indices[landmark] { trimmedTrails.insert(entries[place].trail.fingerprint.value) }
    probes += Probe.all(for: landmark)
  }

  /// A trail that enters text on its way to an action or a request, and the index of one move that does.
  ///
  /// Such a trail has got past whatever checks its texts, so one of them can vary while the others stay valid.
  mutating func takeVariation(using random: inout SeededGenerator) -> (trail: Trail, move: Int)? {
    func texts(in trail: Trail) -> [Int] {
      trail.indices.filter { trail[$0].step.enteredText != nil }.suffix(6)
    }
    let weights = entries.map { entry -> Double in
      guard entry.fact.subject == Fact.action || entry.fact.subject == Fact.request else { return 0 }
      // What a text does as it is typed is left to the sweep of its field.
      let count = entry.trail.last?.step["paste"] == nil ? texts(in: entry.trail).count : 0
      let share = Double(min(count, 4)) / Double(entry.variations + 4)
      return share * share / Double(entry.trail.count + 8)
    }
    guard let index = random.index(weightedBy: weights) else { return nil }
    entries[index].variations += 1
    return (entries[index].trail, random.pick(texts(in: entries[index].trail)))
  }

  /// A trail to a rarely visited fact, how many runs have started there before, and which choice is next in turn.
  mutating func takeStart(using random: inout SeededGenerator) -> (trail: Trail, starts: Int, turn: Int)? {
    let draw = random.below(20)
    func isWanted(_ fact: Fact) -> Bool {
      switch draw {
      case 0..<4: fact.subject == Fact.outline
      case 4..<12: fact.subject == Fact.scene
      case 12..<16: fact.isLandmark
      default: !fact.isBroad
      }
    }
    let weights = entries.map { entry -> Double in
      guard isWanted(entry.fact) else { return 0 }
      // A trail may fail to lead to its fact again, and must not stay rare for that.
      let visits = Double(max(entry.visits, entry.starts) + 4)
      let values = entry.fact.isBroad ? 1 : valueCounts[entry.fact.subject] ?? 1
      let noise = Double(values < Self.noisyCount ? 1 : values)
      let length = Double(max(entry.trail.count - openingLength, 0) + 4)
      return 1 / (visits * visits * noise * noise * length * (entry.fact.isBroad ? 1 : length))
    }
    guard let index = random.index(weightedBy: weights) else { return nil }
    let entry = entries[index]
    entries[index].starts += 1
    // Most places are started from only a few times, so they must not all begin with the same choice.
    return (
      entries[index].shortcut.take() ?? entry.trail, entry.starts,
      entry.starts + Int(entry.fact.value.magnitude % 1_009)
    )
  }

  mutating func add(_ observations: Observations, along trail: Trail) {
    let known = trail.prefix(trail.count - observations.choices.count)
    let routes = Self.routes(through: observations.positions)
    // Steps that end in the scene where they began have mostly done nothing that matters.
    let roughRoutes = Self.routes(through: observations.scenes)
    var fruitful: Set<Int> = []
    let noisyCount = noisyFields.count
    defer { if noisyFields.count > noisyCount { forgetOutlines() } }
    for start in stride(from: 0, to: observations.facts.count, by: 3) {
      let fact = Fact(subject: observations.facts[start], value: observations.facts[start + 1])
      let moment = observations.facts[start + 2]
      let length = known.count + routes[moment].count
      var shortest: Trail { known + routes[moment].map { trail[known.count + $0 - 1] } }
      func shortcut(within count: Int) -> Trail? {
        guard fact.isBroad, moment > 0, known.count + roughRoutes[moment - 1].count + 3 <= count else {
          return nil
        }
        return known + (roughRoutes[moment - 1] + [moment]).map { trail[known.count + $0 - 1] }
      }
      if let index = indices[fact] {
        entries[index].visits += 1
        let best = entries[index].trail
        if fact.isLandmark ? shortest.burden < best.burden : length < best.count {
          (entries[index].trail, entries[index].shortcut) = (shortest, shortcut(within: length))
        }
      } else if length <= openingLength + Self.longestTrail, hasRoom(for: fact) {
        indices[fact] = entries.count
        entries.append(Entry(fact: fact, trail: shortest, shortcut: shortcut(within: length)))
        if fact.isLandmark { untrimmed.append(fact) }
        valueCounts[fact.subject, default: 0] += 1
        let values = valueCounts[fact.subject] ?? 0
        if values == Self.noisyCount, fact.isOfField { noisyFields.append(fact.subject) }
        if values < Self.noisyCount || fact.isBroad { fruitful.insert(moment) }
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
    let limit = fact.isBroad ? Self.outlineLimit : Self.valueLimit
    return (entries.count < Self.entryLimit || fact.isLandmark) && valueCounts[fact.subject] ?? 0 < limit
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

extension Trail {
  fileprivate var fingerprint: Fingerprint {
    reduce(Fingerprint().adding(burden)) { $0.adding($1.step.json) }
  }

  /// Its length, and more for each answer that went wrong, as little is left to try on a screen whose rows never came.
  fileprivate var burden: Int { reduce(count) { $0 + 4 * $1.answers.count { $0.fault != Fault() } } }
}
