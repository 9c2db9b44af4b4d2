/// Breaks a chain of actions that would never end, and remembers the last few for a report.
final class LoopGuard: UpdateWatcher {
  private struct State {
    var recent: [(feature: String, action: any Codable & Sendable)] = []
    var sinceRest = 0
    var began = ContinuousClock.now
    var exceededLimit: String?
  }

  private static let recentLimit = 8

  private let limits: Simulation.Limits
  private let state = Locked(State())
  private let onLimit: @Sendable () -> Void

  init(limits: Simulation.Limits, onLimit: @escaping @Sendable () -> Void) {
    self.limits = limits
    self.onLimit = onLimit
  }

  /// Which limit was passed. From then on every action is refused.
  var exceededLimit: String? { state.withLock { $0.exceededLimit } }

  var recentActions: [(feature: String, action: String)] {
    state.current.recent.map { ($0.feature, describe(action: $0.action)) }
  }

  func stop(after cause: String) {
    state.withLock { $0.exceededLimit = cause }
    onLimit()
  }

  func noteRest() { state.withLock { $0.sinceRest = 0 } }

  func admits(_ action: any Codable & Sendable, feature: String) -> Bool {
    let isAdmitted = state.withLock { state in
      guard state.exceededLimit == nil else { return false }
      if state.recent.count == Self.recentLimit { state.recent.removeFirst() }
      state.recent.append((feature, action))
      if state.sinceRest == 0 { state.began = .now }
      state.sinceRest += 1
      if state.sinceRest > limits.actions {
        state.exceededLimit = "\(limits.actions) actions with time standing still"
      } else if state.sinceRest.isMultiple(of: 1_024), state.began.duration(to: .now) > limits.realTime {
        state.exceededLimit = "\(limits.realTime.spelled) of real time"
      }
      return state.exceededLimit == nil
    }
    if !isAdmitted { onLimit() }
    return isAdmitted
  }
}
