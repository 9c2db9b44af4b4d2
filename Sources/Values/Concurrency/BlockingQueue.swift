/// Runs work that blocks, such as calls to a C library, on a thread of its own and one at a time.
///
///     try await queue.run { call in
///       try call.interruptible(by: { sqlite3_interrupt(database) }) { sqlite3_step(statement) }
///     }
///
/// Keep one for a library or a handle that only one thread at a time may use, or make one for each call. Its thread
/// lives only while there is work.
public final class BlockingQueue: Sendable {
  private struct Queue {
    var jobs: [@Sendable () -> Void] = []
    var isBusy = false
  }

  private let queue = Condition(Queue())

  /// Creates a queue, which has no thread yet.
  public init() {}

  /// Runs `work` in its turn. Cancelling the task ends the wait at once, and interrupts the work or skips it.
  public func run<Success: Sendable>(_ work: @escaping @Sendable (BlockingCall) throws -> Success)
    async throws
    -> Success
  {
    try Task.checkCancellation()
    let (call, outcome) = (BlockingCall(), Promise<Success>())
    add { if !call.isCancelled { outcome.resolve(Result { try work(call) }) } }
    return try await withTaskCancellationHandler(
      operation: { try await outcome.value }, onCancel: call.cancel)
  }

  /// Runs a job even if its task is cancelled, as a write must be.
  package func runToEnd<Success: Sendable>(_ job: @escaping @Sendable () throws -> Success) async throws
    -> Success
  {
    try await withCheckedThrowingContinuation { continuation in
      add { continuation.resume(with: Result(catching: job)) }
    }
  }

  /// Blocks until no job is left, or for at most `timeout`.
  package func finish(timeout: Duration) { queue.wait(timeout: timeout) { !$0.isBusy } }

  private func add(_ job: @escaping @Sendable () -> Void) {
    let wasBusy = queue.withLock { queue in
      queue.jobs.append(job)
      return exchange(&queue.isBusy, with: true)
    }
    guard !wasBusy else { return }
    do { try WorkerThread.start { [self] in work() } } catch { work() }
  }

  private func work() {
    while true {
      let jobs = queue.withLock { queue in
        defer { queue = Queue(isBusy: !queue.jobs.isEmpty) }
        return queue.jobs
      }
      guard !jobs.isEmpty else { return }
      for job in jobs { job() }
    }
  }
}
