/// The job of finding a shorter trail to a landmark. Chance gets there by detours, which every probe would pay for.
struct Trimming: Codable {
  /// The most steps that it may take.
  static let budget = 200

  let goal: Fact
  /// The index of the first move that may go.
  let start: Int
  /// A much shorter trail that may lead there too.
  let shortcut: Trail?

  /// Drops moves from the end, and then leaves out each in turn. A later step that then cannot be done goes too.
  ///
  /// Returns nothing as soon as `play` does.
  func shorten(_ trail: Trail, within budget: Int, play: (Trail) -> EpisodeResult?) -> (
    trail: Trail, steps: Int
  )? {
    var (best, steps, hasFailed) = (trail, 0, false)
    var mayGoOn: Bool { !hasFailed && best.count > start && steps + best.count - start <= budget }
    func adopts(_ trial: Trail) -> Bool {
      guard let result = play(trial) else {
        hasFailed = true
        return false
      }
      steps += max(result.trail.count - start, 1)
      guard result.observations.firstFacts.contains(goal) else { return false }
      best = result.trail.dropLast(result.observations.choices.count)
      return true
    }
    if let shortcut, shortcut.count < best.count, mayGoOn { _ = adopts(shortcut) }
    while mayGoOn, adopts(best.dropLast()) {}
    var index = start
    while mayGoOn, index < best.count - 1 {
      if !adopts(Array(best[..<index] + best[(index + 1)...])) { index += 1 }
    }
    return hasFailed ? nil : (best, steps)
  }
}

extension Observations {
  /// Those that the trail alone led to.
  fileprivate var firstFacts: [Fact] {
    stride(from: 0, to: facts.count, by: 3).prefix { facts[$0 + 2] == 0 }.map {
      Fact(subject: facts[$0], value: facts[$0 + 1])
    }
  }
}
