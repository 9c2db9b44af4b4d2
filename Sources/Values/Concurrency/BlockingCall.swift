/// One piece of blocking work, and the means to stop it. Any thread may use it.
public final class BlockingCall: Sendable {
  /// A library may ignore an interruption that comes just before its call, so it is repeated.
  private static let pauses: [Duration] = [.milliseconds(100), .milliseconds(400), .seconds(2), .seconds(10)]

  private let progress = Condition((isCancelled: false, isAtWork: false))
  /// Held while it is called, so that what it uses cannot be freed meanwhile.
  private let interrupt = Locked<(() -> Void)?>(nil)

  package init() {}

  /// Whether nobody waits for the result any more, for a loop or a library's progress callback to ask.
  public var isCancelled: Bool { progress.read(\.isCancelled) }

  /// Runs `body`, unless the call has been cancelled. If that happens meanwhile, `interrupt` is called on another
  /// thread, perhaps several times, but never once this has returned.
  public func interruptible<Success>(by interrupt: @escaping () -> Void, _ body: () throws -> Success) throws
    -> Success
  {
    self.interrupt.withLock { $0 = interrupt }
    progress.withLock { $0.isAtWork = true }
    defer {
      progress.withLock { $0.isAtWork = false }
      self.interrupt.withLock { $0 = nil }
    }
    try checkCancellation()
    return try body()
  }

  package func checkCancellation() throws { if isCancelled { throw CancellationError() } }

  @Sendable package func cancel() {
    let mustInterrupt = progress.withLock { !exchange(&$0.isCancelled, with: true) && $0.isAtWork }
    if mustInterrupt { try? WorkerThread.start { [self] in interruptUntilIdle() } }
  }

  /// Sleeps, unless it is cancelled.
  package func pause(for duration: Duration) { progress.wait(timeout: duration, until: \.isCancelled) }

  /// Blocks until it is outside ``interruptible(by:_:)``, and returns false if `timeout` passes first.
  @discardableResult
  package func waitUntilIdle(timeout: Duration) -> Bool { progress.wait(timeout: timeout) { !$0.isAtWork } }

  private func interruptUntilIdle() {
    for pause in Self.pauses {
      interrupt.withLock { $0?() }
      if waitUntilIdle(timeout: pause) { return }
    }
  }
}
