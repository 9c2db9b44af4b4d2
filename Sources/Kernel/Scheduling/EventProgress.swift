/// How far the work that one action started has come.
final class EventProgress: @unchecked Sendable {
  enum Stage: Comparable {
    case queued, applied
    /// No one-shot effect is left.
    case settled
    case finished
  }

  struct Status {
    var stage = Stage.queued
    var reply: Answer?
    var failure: FacetError?
  }

  private struct Waiter {
    let condition: @Sendable (Status) -> Bool
    let callback: @Sendable () -> Void
  }

  /// The viewer whose input the action was.
  let viewer: ViewerID?
  private let mailbox: Mailbox?
  /// Whether ``finish(with:)`` ends it, rather than a scheduler.
  private let isExternal: Bool
  private let shared: Locked<(status: Status, waiters: [Waiter])>

  // Only the scheduler uses these.
  var jobs: Set<Job> = []
  var oneShotCount = 0
  var outcome: Result<Answer, FacetError>?

  init(mailbox: Mailbox?, viewer: ViewerID? = nil, isExternal: Bool = false) {
    self.mailbox = mailbox
    self.viewer = viewer
    self.isExternal = isExternal
    shared = Locked((Status(stage: isExternal ? .applied : .queued), []))
  }

  var status: Status { shared.withLock { $0.status } }

  func cancel() {
    if isExternal { finish(with: .failure(FacetError(.cancelled, "the wait was cancelled")))() }
    mailbox?.post(.cancel(self))
  }

  /// Ends it, unless it has ended, and returns what calls its waiters.
  func finish(with result: Result<Answer?, FacetError>) -> @Sendable () -> Void {
    let due = shared.withLock { shared -> [Waiter] in
      guard exchange(&shared.status.stage, with: .finished) != .finished else { return [] }
      switch result {
      case .success(let reply): shared.status.reply = reply
      case .failure(let error): shared.status.failure = error
      }
      return exchange(&shared.waiters, with: [])
    }
    return { for waiter in due { waiter.callback() } }
  }

  func notify(
    when condition: @escaping @Sendable (Status) -> Bool, _ callback: @escaping @Sendable () -> Void
  ) {
    let isMet = shared.withLock { shared in
      if condition(shared.status) { return true }
      shared.waiters.append(Waiter(condition: condition, callback: callback))
      return false
    }
    if isMet { callback() }
  }

  /// Makes the scheduler's counts known. It does so only between messages, when they are whole.
  func publish() {
    let stage: Stage = jobs.isEmpty ? .finished : oneShotCount == 0 ? .settled : .applied
    let due = shared.withLock { shared in
      var status = Status(stage: max(stage, shared.status.stage))
      switch outcome {
      case .success(let reply): status.reply = reply
      case .failure(let error): status.failure = error
      case nil: break
      }
      let due = shared.waiters.filter { $0.condition(status) }
      shared.status = status
      shared.waiters.removeAll { $0.condition(status) }
      return due
    }
    for waiter in due { waiter.callback() }
  }
}
