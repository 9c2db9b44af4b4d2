/// Runs tasks one at a time, in order, and only while somebody waits for them.
///
/// They run on a thread of the executor's own, so that the one who waits can give up on a task that never returns.
final class SteppedExecutor: TaskExecutor {
  private struct Queue {
    var jobs: ArraySlice<UnownedJob> = []
    var isOpen = false
    var isRunning = false
    var hasThread = false
    var isShutDown = false

    var isIdle: Bool { jobs.isEmpty && !isRunning }
  }

  private let queue = Condition(Queue())
  private let onWork: @Sendable () -> Void

  init(onWork: @escaping @Sendable () -> Void) { self.onWork = onWork }

  func enqueue(_ job: consuming ExecutorJob) {
    // The runtime calls this without holding the executor, and once the job is queued, its task may end and
    // let go of the last reference.
    let hold = Unmanaged.passRetained(self)
    defer { hold.release() }
    let job = UnownedJob(job)
    let isQueued = queue.withLock { queue in
      if !queue.isShutDown { queue.jobs.append(job) }
      return !queue.isShutDown
    }
    if isQueued { onWork() } else { runElsewhere(job) }
  }

  /// Runs jobs until there are none and `isAtRest`, or until `mustStop`. Returns false if time runs out first.
  func run(
    timeout: Duration, untilIdleAnd isAtRest: () -> Bool, or mustStop: () -> Bool
  ) throws(FacetError) -> Bool {
    if queue.read({ $0.isIdle && isAtRest() }) { return true }
    let needsThread = queue.withLock { queue in
      queue.isOpen = true
      return !exchange(&queue.hasThread, with: true)
    }
    defer { queue.withLock { $0.isOpen = false } }
    if needsThread { try WorkerThread.start { [self] in work() } }
    return queue.wait(timeout: timeout) { $0.isIdle && isAtRest() || mustStop() }
  }

  /// Makes the one who waits look at its conditions again.
  func wakeWaiter() { queue.withLock { _ in } }

  /// Hands all jobs, now and later, to the global pool, where cancelled tasks can end and be freed.
  func shutDown() {
    let jobs = queue.withLock { queue in
      queue.isShutDown = true
      return exchange(&queue.jobs, with: [])
    }
    for job in jobs { runElsewhere(job) }
  }

  private func runElsewhere(_ job: UnownedJob) {
    Task.detached { [self] in job.runSynchronously(on: asUnownedTaskExecutor()) }
  }

  private func work() {
    while true {
      queue.wait { $0.isShutDown || $0.isOpen && !$0.jobs.isEmpty }
      guard !queue.read(\.isShutDown) else { return }
      while let job = takeJob() { job.runSynchronously(on: asUnownedTaskExecutor()) }
    }
  }

  private func takeJob() -> UnownedJob? {
    queue.withLock { queue in
      let job = queue.isOpen ? queue.jobs.popFirst() : nil
      queue.isRunning = job != nil
      return job
    }
  }
}
