/// All that one action started: its effects, the actions that they send, and the effects of those.
///
///     await store.send(.refresh).finish()
///     let name = try await store.send(.fullName(first: "A", last: "B")).reply(as: String.self)
public struct EventTask: Sendable {
  /// Absent when the action was applied at once and started nothing.
  private let progress: EventProgress?

  init(_ progress: EventProgress?) { self.progress = progress }

  /// An action that started nothing.
  package static let done = EventTask(nil)

  /// Waits until all of it has ended. Cancelling the waiting task cancels the work.
  public func finish() async { await wait { $0.stage == .finished } }

  /// Cancels whatever is still running.
  public func cancel() { progress?.cancel() }

  /// Waits for the value of the first ``Effect/reply(_:)``, and throws if the work ends without one.
  public func reply<Reply: Decodable>(as type: Reply.Type = Reply.self) async throws(FacetError) -> Reply {
    await wait { $0.stage == .finished || $0.reply != nil || $0.failure != nil }
    guard let answer else {
      throw failure
        ?? FacetError(Task.isCancelled ? .cancelled : .notFound, "the action ended without a reply")
    }
    return try answer.typed()
  }

  /// The reply, if there has been one.
  package var answer: Answer? { progress?.status.reply }

  /// Why the action was not done, if ``Effect/fail(_:)`` has said so.
  public var failure: FacetError? { progress?.status.failure }

  /// Whether its one-shot effects have ended.
  package var isSettled: Bool { progress.map { $0.status.stage >= .settled } ?? true }

  /// Calls back, on any thread, once its one-shot effects have ended. What it observes may go on.
  package func whenSettled(_ callback: @escaping @Sendable () -> Void) {
    guard let progress else { return callback() }
    progress.notify(when: { $0.stage >= .settled }, callback)
  }

  /// Blocks until the action has been applied and listeners have heard. Never call it from inside the store.
  package func waitUntilApplied() {
    guard let progress, progress.status.stage == .queued else { return }
    let isApplied = Condition(false)
    progress.notify(when: { $0.stage >= .applied }, { isApplied.withLock { $0 = true } })
    isApplied.wait { $0 }
  }

  private func wait(until condition: @escaping @Sendable (EventProgress.Status) -> Bool) async {
    guard let progress else { return }
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        progress.notify(when: condition) { continuation.resume() }
      }
    } onCancel: {
      progress.cancel()
    }
  }
}
