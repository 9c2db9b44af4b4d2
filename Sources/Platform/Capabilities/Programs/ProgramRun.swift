import FacetKernel
import FacetSystem

/// A child's output, read under a timeout by a task that may be cancelled.
final class ProgramRun: Sendable {
  let child: ChildProcess
  private let timeout: Duration?
  private let start = ContinuousClock.now
  private let cancellation: WakePipe
  private let reader: Locked<OutputReader>

  init(_ child: ChildProcess, timeout: Duration?) throws(FacetError) {
    self.child = child
    self.timeout = timeout
    cancellation = try WakePipe()
    reader = Locked(OutputReader(child))
  }

  /// Runs `work`, which may call ``next(patience:)``, on a thread that can block.
  func offPool<Success: Sendable>(_ work: @escaping @Sendable (ProgramRun) throws -> Success) async throws
    -> Success
  {
    try await WorkerThread.run({ [self] in try work(self) }, onCancel: cancellation.wake)
  }

  /// Blocks until the next chunk. Returns `nil` if `patience` runs out first.
  func next(patience: Duration? = nil) throws -> Program.Chunk? {
    let deadlines = [timeout.map { start + min($0, .seconds(1e9)) }, patience.map { .now + $0 }]
    let deadline = deadlines.compactMap { $0 }.min()
    let chunk = reader.withLock { $0.next(until: deadline, interruption: cancellation.descriptor) }
    if let chunk { return Program.Chunk(stdout: chunk.stdout, stderr: chunk.stderr, status: chunk.status) }
    if cancellation.isAwake { throw CancellationError() }
    if let timeout, .now - start >= timeout {
      throw FacetError(.timedOut, "timed out after \(timeout.spelled)")
    }
    return nil
  }
}
