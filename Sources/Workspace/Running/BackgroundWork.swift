/// Runs the workspace's own timers and requests as it does features' effects, so that flows control them too.
/// Only the workspace's thread uses it.
final class BackgroundWork {
  struct Ticket {
    fileprivate unowned let owner: BackgroundWork
    fileprivate let number: Int

    /// After this, its completion is never called.
    func cancel() { owner.jobs.removeValue(forKey: number)?.cancel() }
  }

  private let options: Workspace.Options
  private let queue: WorkQueue
  private var jobs: [Int: Task<Void, Never>] = [:]
  private var count = 0

  init(options: Workspace.Options, queue: WorkQueue) {
    self.options = options
    self.queue = queue
  }

  /// Runs `work` elsewhere, and then `completion` on the workspace's thread.
  @discardableResult
  func run<Outcome: Sendable>(
    _ work: @escaping @Sendable () async throws -> Outcome,
    completion: @escaping (Result<Outcome, FacetError>) -> Void
  ) -> Ticket {
    count += 1
    let outcome = Locked<Result<Outcome, FacetError>?>(nil)
    let finish = queue.callback { [weak self, count] in
      if self?.jobs.removeValue(forKey: count) != nil { outcome.current.map(completion) }
    }
    jobs[count] = Task(executorPreference: options.executor) {
      let result: Result<Outcome, FacetError>
      do { result = .success(try await work()) } catch { result = .failure(FacetError(error)) }
      outcome.withLock { $0 = result }
      if !Task.isCancelled { finish() }
    }
    return Ticket(owner: self, number: count)
  }

  func after(_ delay: Duration, _ action: @escaping () -> Void) -> Ticket {
    let (clock, deadline) = (options.clock, options.clock.elapsed + delay)
    return run({ try await clock.sleep(until: deadline) }, completion: { _ in action() })
  }

  /// Counts as an effect of a feature until it is ended, for whoever waits for those.
  func beginActivity(_ description: String, of feature: String) -> Activity.Ticket? {
    options.activity?.begin(.effect, description, feature: feature)
  }

  func cancelAll() { for job in exchange(&jobs, with: [:]).values { job.cancel() } }
}
