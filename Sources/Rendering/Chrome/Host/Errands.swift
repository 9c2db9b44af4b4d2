/// Work that effects ask of something confined to the backend's thread, which does it between inputs.
package final class Errands<Runner>: Sendable {
  private let waiting = Locked<[@Sendable (Runner) -> Void]>([])
  private let onArrival: @Sendable () -> Void

  /// Creates a queue that calls `onArrival`, on any thread, when there is more to ``run(by:)``.
  package init(onArrival: @escaping @Sendable () -> Void = {}) { self.onArrival = onArrival }

  /// Returns once `work` has been done. If the task is cancelled first, it never is.
  package func ask<Outcome: Sendable>(_ work: @escaping @Sendable (Runner) throws -> Outcome) async throws
    -> Outcome
  {
    try Task.checkCancellation()
    let promise = Promise<Outcome>()
    post { runner in if !promise.isResolved { promise.resolve(Result { try work(runner) }) } }
    return try await promise.value
  }

  func post(_ work: @escaping @Sendable (Runner) -> Void) {
    waiting.withLock { $0.append(work) }
    onArrival()
  }

  /// Does all that is waiting, and returns whether there was any.
  @discardableResult
  package func run(by runner: Runner) -> Bool {
    let errands = waiting.withLock { exchange(&$0, with: []) }
    for errand in errands { errand(runner) }
    return !errands.isEmpty
  }
}
