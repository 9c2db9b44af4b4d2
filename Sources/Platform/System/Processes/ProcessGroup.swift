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
  }

  private static let grace = Duration.seconds(1)

  let leader: pid_t
  let exitPipe: WakePipe
  /// Whom signals go to: the group, or the leader alone if it is in our own group.
  private let target: pid_t
  private let progress = Condition(Progress())

  init(leader: pid_t, isDetached: Bool, exitPipe: WakePipe) throws(FacetError) {
    self.leader = leader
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
    let deadline = ContinuousClock.now + Self.grace
    // The id of a group that still has members is given to nobody else.
    if !hasExited || (target < 0 && kill(target, 0) == 0) {
      kill(target, SIGTERM)
      kill(target, SIGCONT)  // A stopped process acts on nothing but SIGKILL.
    }
    if wait(timeout: Self.grace) == nil {
      kill(target, SIGKILL)
      _ = wait(timeout: nil)
    }
    if !hasExited { reap() }
    // The others are not our children, so only asking tells when they have gone.
    while target < 0, kill(target, 0) == 0 {
      guard ContinuousClock.now < deadline else {
        kill(target, SIGKILL)
        break
      }
      usleep(2_000)
    }
    facet_children_remove(target)
    progress.withLock { $0.isReaped = true }
  }

  private func reap() { _ = try? systemCall { waitpid(leader, nil, 0) } }
}
