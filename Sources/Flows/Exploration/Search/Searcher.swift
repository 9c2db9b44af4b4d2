/// Plans episodes and learns from them, until one fails or the budget is spent.
///
/// Results are taken in order, and each episode is planned after a fixed number of them. So how many run at once
/// changes nothing but the time that it takes.
struct Searcher {
  /// How many episodes may be planned ahead of their results, and so how many cores can be used.
  static let widestWindow = 64

  private(set) var reach: Reach
  private let scenario: Scenario
  private let pool: EpisodePool
  private let opening: Trail
  private var corpus: Corpus
  private var random: SeededGenerator

  init(_ scenario: Scenario, pool: EpisodePool, seed: UInt64) {
    (self.scenario, self.pool) = (scenario, pool)
    let reader = FlowPartReader(for: scenario.flow)
    let steps = scenario.opening.filter {
      if case .check = (try? reader.step($0))?.kind { false } else { true }
    }
    opening = ([.null] + steps).map { Move(step: $0.withoutReply) }
    reach = Reach(scenario)
    corpus = Corpus(openingLength: opening.count)
    random = SeededGenerator(seed: seed)
  }

  /// Plays the flow's own steps as they are written.
  func checkOpening() throws -> Failure? {
    let trail = ([.null] + scenario.opening).map { Move(step: $0) }
    pool.submit(
      Episode(trail: trail, needsEveryStep: scenario.isFaithful, isOpening: true), timeout: scenario.timeout)
    return try pool.next().flatMap { EpisodeResult($0).failure }
  }

  mutating func search(within budget: Explorer.Budget, onProgress: (Reach) -> Void) throws -> Failure? {
    defer { pool.discardSubmitted() }
    let start = ContinuousClock.now
    var (pendingCosts, unplanned, taken) = ([Int](), budget.steps ?? .max, 0)
    while budget.time.map({ start.duration(to: .now) < $0 }) ?? true {
      // The first results teach the most, so at first few episodes are planned without them.
      while unplanned > 0, pendingCosts.count < min(2 + taken / 16, Self.widestWindow) {
        let (episode, cost) = plan(atMost: unplanned)
        pool.submit(episode, timeout: scenario.timeout)
        pendingCosts.append(cost)
        unplanned -= cost
      }
      guard let result = try pool.next().map(EpisodeResult.init) else { break }
      taken += 1
      let cost = pendingCosts.removeFirst()
      reach.steps += result.failure == nil ? cost : max(result.trail.count - opening.count, 0)
      reach.add(result)
      if let failure = result.failure { return failure }
      corpus.add(result.observations, along: result.trail)
      onProgress(reach)
    }
    return nil
  }

  /// The cost is in steps, without the flow's own.
  private mutating func plan(atMost limit: Int) -> (episode: Episode, cost: Int) {
    var search = Episode.Search(seed: random.next(), noisyFields: corpus.noisyFields)
    if random.chance(0.5) { search.favoured = corpus.favouredChoices }
    if random.chance(0.85), let (trail, turn) = corpus.takeStart(using: &random),
      case let replayed = max(trail.count - opening.count, 0), replayed < limit
    {
      // Most runs only try what can be done there, as what they come to is then remembered in its turn.
      search.length = min(random.pick([2, 3, 4, 4, 6, 6, 10, 30]) + replayed / 2, limit - replayed)
      search.turn = turn
      return (Episode(trail: trail, search: search), replayed + search.length)
    }
    search.length = min(random.pick([3, 10, 20, 40, 100]), limit)
    search.disturbsTrail = random.chance(0.7)
    return (Episode(trail: opening, search: search), search.length)
  }
}
