import FacetScreen

/// Makes a failing trail shorter and plainer, for as long as it fails in the same way.
///
/// Of the candidates that still fail, it always takes the first, however many were tried at once.
struct Shrinker {
  /// It stops after this many runs, with what it has. It is a count, as a time would change the result.
  private static let runLimit = 5_000

  private(set) var best: Failure
  private let scenario: Scenario
  private let pool: EpisodePool
  private let isHasty: Bool
  private var runs = 0
  private var tried: Set<UInt64> = []
  /// A run may not go as its candidate says, and so could lead back to an earlier one.
  private var kept: [Trail] = []

  /// If `isHasty`, work is soon taken to be endless, as each candidate that hangs costs the whole limit.
  init(_ failure: Failure, of scenario: Scenario, pool: EpisodePool, isHasty: Bool) {
    (best, self.scenario, self.pool, self.isHasty) = (failure, scenario, pool, isHasty)
  }

  mutating func shrink(onProgress: (Failure) -> Void) throws {
    let size = scenario.flow.size ?? .standard
    var length = best.trail.count / 2
    while length > 1 {
      _ = try apply({ [length] in $0.removingRuns(of: length, stride: length) }, onProgress: onProgress)
      length = min(length, best.trail.count) / 2
    }
    let passes: [(Trail) -> [Trail]] = [
      { $0.removingRuns(of: 1) }, \.removingFaults, \.takingOrdinaryAnswers, \.joiningNeighbours,
      \.renamingTexts,
      { $0.simplifyingSteps(usualSize: size) },
      \.simplifyingAnswers, \.removingStepsButNotAnswers, { $0.removingRuns(of: 3) }, \.removingPairs,
      \.joiningDistantSteps, \.startingAtRestarts, \.namingControls, \.takingShortcuts,
    ]
    // The later passes have many candidates, so they wait until the earlier have nothing more to give.
    var index = 0
    while index < passes.count {
      index = try apply(passes[index], onProgress: onProgress) ? 0 : index + 1
    }
  }

  /// Goes through a pass's candidates once, and returns whether any was kept.
  private mutating func apply(_ pass: (Trail) -> [Trail], onProgress: (Failure) -> Void) throws -> Bool {
    var (start, hasShrunk) = (0, false)
    while let (index, failure) = try firstFailure(among: pass(best.trail).dropFirst(start)) {
      (best, start, hasShrunk) = (failure, index, true)
      onProgress(best)
    }
    return hasShrunk
  }

  private mutating func firstFailure(among candidates: ArraySlice<Trail>) throws -> (Int, Failure)? {
    defer { pool.discardSubmitted() }
    var (waiting, submitted) = (candidates.indices[...], [(index: Int, hash: UInt64)]())
    while runs < Self.runLimit {
      while submitted.count < max(pool.options.processCount, 1), let index = waiting.popFirst() {
        let hash = try Value(encoding: candidates[index]).json.stableHash
        guard !tried.contains(hash), !submitted.contains(where: { $0.hash == hash }) else { continue }
        submit(candidates[index])
        submitted.append((index, hash))
      }
      guard let result = try pool.next().map(EpisodeResult.init) else { break }
      let (index, hash) = submitted.removeFirst()
      runs += 1
      tried.insert(hash)
      if let failure = result.failure, failure.cause == best.cause, failure.trail != best.trail,
        !kept.contains(failure.trail)
      {
        kept.append(failure.trail)
        return (index, failure)
      }
    }
    return nil
  }

  private func submit(_ trail: Trail) {
    let episode = Episode(
      trail: trail, rules: scenario.ruleIndices(for: best.cause), hazards: best.hazards,
      actionLimit: isHasty ? 2_000 : nil)
    pool.submit(episode, timeout: isHasty ? min(.milliseconds(200), scenario.timeout) : scenario.timeout)
  }
}
