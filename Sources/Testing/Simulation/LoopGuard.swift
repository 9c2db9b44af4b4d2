import FacetKernel

/// Breaks a chain of actions that would never end, and remembers the last few for a report.
final class LoopGuard: Monitor {
  private struct Tally {
    var recent: [(feature: String, action: any Codable & Sendable)] = []
    var sinceRest = 0
    var began = ContinuousClock.now
    var excess: String?
  }

  private static let memory = 8

  private let limits: Simulation.Limits
  private let tally = Locked(Tally())
  private let onExcess: @Sendable () -> Void

  init(limits: Simulation.Limits, onExcess: @escaping @Sendable () -> Void) {
    self.limits = limits
    self.onExcess = onExcess
  }

  /// Which limit was passed. From then on every action is refused.
  var excess: String? { tally.withLock { $0.excess } }

  var recentActions: [(feature: String, action: String)] {
    tally.current.recent.map { ($0.feature, describe(action: $0.action)) }
  }

  func noteRest() { tally.withLock { $0.sinceRest = 0 } }

  func admits(_ action: any Codable & Sendable, feature: String) -> Bool {
    let isAdmitted = tally.withLock { tally in
      guard tally.excess == nil else { return false }
      if tally.recent.count == Self.memory { tally.recent.removeFirst() }
      tally.recent.append((feature, action))
      if tally.sinceRest == 0 { tally.began = .now }
      tally.sinceRest += 1
      if tally.sinceRest > limits.actions {
        tally.excess = "\(limits.actions) actions with time standing still"
      } else if tally.sinceRest.isMultiple(of: 1_024), tally.began.duration(to: .now) > limits.realTime {
        tally.excess = "\(limits.realTime.spelled) of real time"
      }
      return tally.excess == nil
    }
    if !isAdmitted { onExcess() }
    return isAdmitted
  }
}
