/// One result, given from any thread and awaited by one task. The first result stays; later ones are dropped.
package final class Promise<Success: Sendable>: Sendable {
  private enum Stage {
    case pending(CheckedContinuation<Success, any Error>?)
    case resolved(Result<Success, any Error>)
  }

  private let stage = Locked(Stage.pending(nil))

  package init() {}

  /// Gives the result, and returns whether it was the first.
  @discardableResult
  package func resolve(_ result: Result<Success, any Error>) -> Bool {
    let earlier = stage.withLock { stage in
      defer { if case .pending = stage { stage = .resolved(result) } }
      return stage
    }
    guard case .pending(let waiter) = earlier else { return false }
    waiter?.resume(with: result)
    return true
  }

  /// Whether there is a result, be it only that the waiting task was cancelled.
  package var isResolved: Bool { if case .resolved = stage.current { true } else { false } }

  /// The result. Cancelling the waiting task resolves the promise with `CancellationError`.
  package var value: Success {
    get async throws {
      try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { continuation in
          let result: Result<Success, any Error>? = stage.withLock { stage in
            if case .resolved(let result) = stage { return result }
            stage = .pending(continuation)
            return nil
          }
          if let result { continuation.resume(with: result) }
        }
      } onCancel: {
        resolve(.failure(CancellationError()))
      }
    }
  }
}
