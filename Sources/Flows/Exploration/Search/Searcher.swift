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
  /// How many moves of the opening come before any that types a word which a rule looks for.
  private let harmlessCount: Int
  private var corpus: Corpus
  private var random: SeededGenerator
  private let start = ContinuousClock.now
  /// The steps that have been planned for probes, and for all runs.
  private var planned = (probes: 0, all: 0)
  /// The causes of failures that only made-up answers led to.
  private var doubted: Set<FailureCause> = []
  private var isTame = false

  init(_ scenario: Scenario, pool: EpisodePool, seed: UInt64) {
    (self.scenario, self.pool) = (scenario, pool)
    let reader = FlowPartReader(for: scenario.flow)
    let steps = scenario.opening.filter {
      if case .check = (try? reader.step($0))?.kind { false } else { true }
    }
    opening = ([.null] + steps).map { Move(step: $0.withoutReply) }
    let vocabulary = Vocabulary(scenario)
    harmlessCount = opening.prefix { !vocabulary.isWatched($0.step.enteredText ?? "") }.count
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

  /// Has the search go on past a failure that may be no bug.
  mutating func overlook(_ failure: Failure) {
    if failure.hasOddAnswer { isTame = true } else { doubted.insert(failure.cause) }
  }

  mutating func search(within budget: Explorer.Budget, onProgress: (Reach) -> Void) throws -> Failure? {
    defer { pool.discardSubmitted() }
    var pending: [(cost: Int, trimmed: Fact?)] = []
    var (unplanned, taken) = ((budget.steps ?? .max) - reach.steps, 0)
    defer { for case (_, let landmark?) in pending { corpus.noteTrimmed(landmark) } }
    while budget.time.map({ start.duration(to: .now) < $0 }) ?? true {
      // The first results teach the most, so at first few episodes are planned without them.
      while unplanned > 0, pending.count < min(2 + taken / 16, Self.widestWindow) {
        var episode = plan(atMost: unplanned)
        episode.isTame = isTame
        let cost = cost(of: episode)
        planned.all += cost
        pool.submit(episode, timeout: scenario.timeout)
        pending.append((cost, episode.search?.trimming?.goal))
        unplanned -= cost
      }
      guard let result = try pool.next().map(EpisodeResult.init) else { break }
      taken += 1
      // Only a probe ends early.
      let spare = result.observations.spareSteps
      let (cost, trimmed) = (pending[0].cost - spare, pending.removeFirst().trimmed)
      defer { if let trimmed { corpus.noteTrimmed(trimmed) } }
      (unplanned, planned) = (unplanned + spare, (planned.probes - spare, planned.all - spare))
      reach.add(result)
      if let failure = result.failure,
        !doubted.contains(failure.cause) || !failure.answers.contains(where: \.isMadeUp)
      {
        reach.steps += min(max(result.trail.count - opening.count, 0), cost)
        return failure
      }
      reach.steps += cost
      corpus.add(result.observations, along: result.trail)
      onProgress(reach)
    }
    return nil
  }

  /// In steps, without as many as the flow has of its own.
  private func cost(of episode: Episode) -> Int {
    replayCost(of: episode.trail) + (episode.search?.length ?? 0)
  }

  private func replayCost(of trail: Trail) -> Int { max(trail.count - opening.count, 0) }

  private mutating func plan(atMost limit: Int) -> Episode {
    var search = Episode.Search(
      seed: random.next(), familiar: corpus.familiarChoices, noisyFields: corpus.noisyFields)
    if random.chance(0.5) { search.favoured = corpus.favouredChoices }
    var episode = probe(search) ?? variation(search) ?? continuation(search) ?? freshRun(search)
    if replayCost(of: episode.trail) >= limit { episode = freshRun(search) }
    let length = min(episode.search?.length ?? 0, limit - replayCost(of: episode.trail))
    episode.search?.length = length
    return episode
  }

  /// Probes get up to two fifths of the steps, so that a tool with many fields is still explored in depth.
  private mutating func probe(_ search: Episode.Search) -> Episode? {
    while planned.probes * 5 <= planned.all * 2, let (probe, trail) = corpus.takeProbe() {
      guard let episode = probe.episode(along: trail, search: search) else { continue }
      planned.probes += cost(of: episode)
      return episode
    }
    return nil
  }

  private mutating func variation(_ search: Episode.Search) -> Episode? {
    guard random.chance(0.25), let (trail, move) = corpus.takeVariation(using: &random) else { return nil }
    var search = search
    (search.variedMove, search.length) = (move, random.pick([1, 2, 4]))
    return Episode(trail: trail, search: search)
  }

  private mutating func continuation(_ search: Episode.Search) -> Episode? {
    guard random.chance(0.88), let (trail, starts, turn) = corpus.takeStart(using: &random) else {
      return nil
    }
    var search = search
    // Many runs only try what can be done there, as what they come to is then remembered in its turn.
    search.length = random.pick([2, 3, 4, 6, 6, 10, 16, 30]) + replayCost(of: trail) / 2
    (search.turn, search.isFirstVisit) = (turn, starts == 0)
    return Episode(trail: trail, search: search)
  }

  /// The flow's own steps may end far from most of what there is, or with an exit, so some runs take only the first.
  private mutating func freshRun(_ search: Episode.Search) -> Episode {
    var search = search
    (search.length, search.disturbsTrail) = (
      random.pick(planned.all < 500 ? [6, 10, 20] : [3, 10, 20, 40, 100]), random.chance(0.6)
    )
    let count = random.chance(0.5) ? opening.count : 1 + random.below(harmlessCount)
    return Episode(trail: Array(opening.prefix(count)), search: search)
  }
}
