import FacetCSystem
import FacetValues

/// The life of a child and of whatever it starts.
///
/// The child is not reaped before ``end()``: until then its id cannot be given to a stranger, whom a signal
/// meant for the group would hit.
final class ProcessGroup: Sendable {
  private struct Progress {
    var status: Int32?
    var isEnding = false
    var isReaped = false
    var wasKilled = false
  }

  private static let usualGrace = Duration.seconds(1)
  /// How many that have a grace of their own are within it.
  static let sessionsEnding = Locked(0)

  let leader: pid_t
  let exitPipe: WakePipe
  /// Whom signals go to: the group, or the leader alone if it is in our own group.
  private let target: pid_t
  private let ownGrace: Duration?
  private let progress = Condition(Progress())

  init(leader: pid_t, isDetached: Bool, grace: Duration?, exitPipe: WakePipe) throws(FacetError) {
    self.leader = leader
    ownGrace = grace.map { min($0, .seconds(1e9)) }
    self.exitPipe = exitPipe
    target = isDetached ? -leader : leader
    facet_children_add(target)
    do {
      try WorkerThread.start(stackSize: 1 << 18) { [self] in
        let status = facet_await_exit(leader)
        progress.withLock { $0.status = status }
        exitPipe.wake()
      }
    } catch {
      kill(target, SIGKILL)
      facet_children_remove(target)
      reap()
      throw error
    }
  }

  var status: Int32? { progress.withLock { $0.status } }
  var wasKilled: Bool { progress.read { $0.wasKilled } }

  func wait(timeout: Duration?) -> Int32? {
    progress.wait(timeout: timeout) { $0.status != nil }
    return status
  }

  func endSoon() {
    guard claimEnding() else { return }
    do {
      try WorkerThread.start(stackSize: 1 << 18) { [self] in terminate() }
    } catch {
      terminate()
    }
  }

  func end() {
    if claimEnding() { terminate() } else { progress.wait { $0.isReaped } }
  }

  private func claimEnding() -> Bool {
    progress.withLock { progress in
      defer { progress.isEnding = true }
      return !progress.isEnding
    }
  }

  private func terminate() {
    let hasExited = status != nil
    if hasExited {
      reap()
      if target < 0 { waitForLeftoversToSettle() }
    }
    if ownGrace != nil { Self.sessionsEnding.withLock { $0 += 1 } }
    let grace = ownGrace ?? Self.usualGrace
    let deadline = ContinuousClock.now + grace
    // A stopped process acts on nothing but SIGKILL.
    send([SIGTERM, SIGCONT], isReaped: hasExited)
    if wait(timeout: grace) == nil {
      killAll(isReaped: false)
      _ = wait(timeout: nil)
    }
    if !hasExited { reap() }
    if !waitForOthers(until: deadline) {
      killAll(isReaped: true)
      // Whoever comes next may need their ports.
      if ownGrace != nil { _ = waitForOthers(until: .now + Self.usualGrace) }
    }
    facet_children_remove(target)
    if ownGrace != nil { Self.sessionsEnding.withLock { $0 -= 1 } }
    progress.withLock { $0.isReaped = true }
  }

  /// What to signal to reach all that are left. The id of a group that still has members is given to nobody else.
  private var remainingTargets: Set<pid_t> {
    guard target < 0 else { return [] }
    if ownGrace != nil, let groups = livingGroupsInSession() { return Set(groups.map(-)) }
    return kill(target, 0) == 0 ? [target] : []
  }

  private func send(_ signals: [Int32], isReaped: Bool) {
    for target in remainingTargets.union(isReaped ? [] : [target]) {
      for signal in signals { kill(target, signal) }
    }
  }

  private func killAll(isReaped: Bool) {
    progress.withLock { $0.wasKilled = true }
    send([SIGKILL], isReaped: isReaped)
  }

  /// The others are not our children, so only asking tells when they have gone.
  private func waitForOthers(until deadline: ContinuousClock.Instant) -> Bool {
    while !remainingTargets.isEmpty {
      guard ContinuousClock.now < deadline else { return false }
      usleep(ownGrace == nil ? 2_000 : 20_000)
    }
    return true
  }

  private func reap() { _ = try? systemCall { waitpid(leader, nil, 0) } }
}
