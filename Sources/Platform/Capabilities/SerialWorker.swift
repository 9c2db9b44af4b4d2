import FacetKernel

/// Runs blocking jobs one at a time in the order given, on a thread that lives only while there are some.
///
/// A job that has been given is run even if its task is cancelled: these are writes.
final class SerialWorker: Sendable {
  private struct Queue {
    var jobs: [@Sendable () -> Void] = []
    var isBusy = false
  }

  private let queue = Condition(Queue())

  func run<Success: Sendable>(_ job: @escaping @Sendable () throws -> Success) async throws -> Success {
    try await withCheckedThrowingContinuation { continuation in
      let wasBusy = queue.withLock { queue in
        queue.jobs.append { continuation.resume(with: Result(catching: job)) }
        defer { queue.isBusy = true }
        return queue.isBusy
      }
      guard !wasBusy else { return }
      do { try WorkerThread.start { [self] in work() } } catch { work() }
    }
  }

  /// Blocks until no job is left, or for at most `timeout`.
  func finish(timeout: Duration) { queue.wait(timeout: timeout) { !$0.isBusy } }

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
