import FacetValues

extension WorkerThread {
  /// Runs work that blocks on a thread of its own, and waits for it even if the task is cancelled.
  /// `onCancel` is how such work is told to return early.
  package static func run<Success: Sendable>(
    _ work: @escaping @Sendable () throws -> Success, onCancel: @Sendable () -> Void = {}
  ) async throws -> Success {
    try await withTaskCancellationHandler(
      operation: {
        try await withCheckedThrowingContinuation { continuation in
          do {
            try start { continuation.resume(with: Result(catching: work)) }
          } catch {
            continuation.resume(throwing: error)
          }
        }
      }, onCancel: onCancel)
  }
}
