/// Runs the workspace's own timers as it does features' effects, so that flows control them too.
/// Only the workspace's thread uses it.
final class BackgroundWork {
  struct Ticket {
    fileprivate unowned let owner: BackgroundWork
    fileprivate let number: Int

    /// After this, its action is never called.
    func cancel() { owner.tasks.removeValue(forKey: number)?.cancel() }
  }

  private let options: Workspace.Options
  private let queue: WorkQueue
  private var tasks: [Int: Task<Void, Never>] = [:]
  private var count = 0

  init(options: Workspace.Options, queue: WorkQueue) {
    self.options = options
    self.queue = queue
  }

  /// Calls `action` on the workspace's thread once some time has passed.
  func after(_ delay: Duration, _ action: @escaping () -> Void) -> Ticket {
    let (clock, deadline) = (options.clock, options.clock.elapsed + delay)
    return perform {
      try await clock.sleep(until: deadline)
    } then: { _ in
      action()
    }
  }

  /// Calls `action` on the workspace's thread with what came of some work.
  func perform<Outcome: Sendable>(
    _ work: @escaping @Sendable () async throws -> Outcome,
    then action: @escaping (Result<Outcome, FacetError>) -> Void
  ) -> Ticket {
    count += 1
    let outcome = Locked<Result<Outcome, FacetError>?>(nil)
    let finish = queue.callback { [weak self, count] in
      if self?.tasks.removeValue(forKey: count) != nil { outcome.current.map(action) }
    }
    tasks[count] = Task(executorPreference: options.executor) {
      let result: Result<Outcome, FacetError>
      do { result = .success(try await work()) } catch { result = .failure(FacetError(error)) }
      guard !Task.isCancelled else { return }
      outcome.withLock { $0 = result }
      finish()
    }
    return Ticket(owner: self, number: count)
  }

  func cancelAll() { for task in exchange(&tasks, with: [:]).values { task.cancel() } }
}
