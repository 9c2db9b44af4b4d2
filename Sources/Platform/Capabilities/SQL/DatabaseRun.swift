import FacetKernel
import FacetSystem

/// One request at work, and the means to stop it. Any thread may use it.
final class DatabaseRun: Sendable {
  private struct Progress {
    var outcome: Result<SQL.Table, any Error>?
    var isStopped = false
    /// Present while the database is at work.
    var interrupt: (@Sendable () -> Void)?
  }

  /// A server ignores an interruption that comes before the statement, so it is repeated.
  private static let pauses: [Duration] = [.milliseconds(100), .milliseconds(400), .seconds(2), .seconds(10)]

  private let progress = Condition(Progress())

  var isStopped: Bool { progress.read { $0.isStopped } }

  func stop() { progress.withLock { $0.isStopped = true } }

  func checkNotStopped() throws { if isStopped { throw CancellationError() } }

  func waitUntilIdle(timeout: Duration) { progress.wait(timeout: timeout) { $0.interrupt == nil } }

  /// Sleeps, unless it is stopped.
  func pause(for duration: Duration) { progress.wait(timeout: duration) { $0.isStopped } }

  /// Runs `work` on another thread, and blocks until that ends, the time is up, or this is stopped.
  func perform(timeout: Duration?, _ work: @escaping @Sendable () throws -> SQL.Table) throws -> SQL.Table {
    try WorkerThread.start { [progress] in
      ChildProcess.blockBrokenPipeSignal()
      let outcome = Result(catching: work)
      progress.withLock { $0.outcome = outcome }
    }
    let isInTime = progress.wait(timeout: timeout) { $0.outcome != nil || $0.isStopped }
    if let outcome = progress.read({ $0.outcome }) { return try outcome.get() }
    stop()
    try? WorkerThread.start { [self] in interruptUntilIdle() }
    guard !isInTime, let timeout else { throw CancellationError() }
    throw FacetError(.timedOut, "the database did not answer within \(timeout.spelled)")
  }

  /// Runs `body`, during which the database is at work. `interrupt` is called on another thread to stop it.
  func working<Success>(interrupt: @escaping @Sendable () -> Void = {}, _ body: () throws -> Success) throws
    -> Success
  {
    progress.withLock { $0.interrupt = interrupt }
    defer { progress.withLock { $0.interrupt = nil } }
    try checkNotStopped()
    return try body()
  }

  private func interruptUntilIdle() {
    ChildProcess.blockBrokenPipeSignal()
    for pause in Self.pauses {
      guard let interrupt = progress.read({ $0.interrupt }) else { return }
      interrupt()
      waitUntilIdle(timeout: pause)
    }
  }
}
