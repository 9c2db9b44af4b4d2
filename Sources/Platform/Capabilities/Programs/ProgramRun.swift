import FacetKernel
import FacetSystem

/// A child's output, read under a timeout by a task that may be cancelled.
final class ProgramRun: Sendable {
  /// What a stream asks for beyond the program.
  struct Terms {
    var feature = ""
    var stopTimeout: Duration?
    var isService = false
  }

  let child: ChildProcess
  let terms: Terms
  private let timeout: Duration?
  private let start = ContinuousClock.now
  /// Woken for a cancellation, and once the child has been ended.
  private let interruption: WakePipe
  private let flags = Locked((isCancelled: false, hasEnded: false))
  private let reader: Locked<OutputReader>

  init(_ child: ChildProcess, timeout: Duration?, terms: Terms) throws(FacetError) {
    (self.child, self.timeout, self.terms) = (child, timeout, terms)
    interruption = try WakePipe()
    reader = Locked(OutputReader(child))
    guard terms.isService else { return }
    // A worker that holds the pipe open must not hide that its server has crashed.
    try WorkerThread.start(stackSize: 1 << 18) { [self] in
      child.wait()
      end()
    }
  }

  /// Blocks until the child and what it started have gone. Its output then ends, whoever still holds the pipes.
  func end() {
    child.end()
    flags.withLock { $0.hasEnded = true }
    interruption.wake()
  }

  /// As ``end()``, once nobody reads its output: a child that has much to say as it stops must not block on that.
  func abandon() {
    if terms.stopTimeout != nil, !flags.current.hasEnded {
      interruption.reset()
      try? WorkerThread.start(stackSize: 1 << 18) { [self] in
        reader.withLock {
          while let chunk = $0.next(interruptions: [interruption.descriptor]), chunk.status == nil {}
        }
      }
    }
    end()
  }

  /// Runs `work`, which may call ``next(patience:)``, on a thread that can block.
  func offPool<Success: Sendable>(_ work: @escaping @Sendable (ProgramRun) throws -> Success) async throws
    -> Success
  {
    try await WorkerThread.run { [self] in
      try work(self)
    } onCancel: {
      flags.withLock { $0.isCancelled = true }
      interruption.wake()
    }
  }

  /// Blocks until the next chunk. Returns `nil` if `patience` runs out first.
  func next(patience: Duration? = nil) throws -> Program.Chunk? {
    let deadlines = [timeout.map { start + min($0, .seconds(1e9)) }, patience.map { .now + $0 }]
    let deadline = deadlines.compactMap { $0 }.min()
    let chunk = reader.withLock { $0.next(until: deadline, interruptions: [interruption.descriptor]) }
    if let chunk { return Program.Chunk(stdout: chunk.stdout, stderr: chunk.stderr, status: chunk.status) }
    if flags.current.isCancelled { throw CancellationError() }
    if flags.current.hasEnded {
      // With no pipe left to read, the next chunk is the status.
      let rest = reader.withLock { $0.takeRest() }
      return rest.stdout.isEmpty && rest.stderr.isEmpty
        ? try next() : Program.Chunk(stdout: rest.stdout, stderr: rest.stderr)
    }
    if let timeout, .now - start >= timeout {
      throw FacetError(.timedOut, "timed out after \(timeout.spelled)")
    }
    return nil
  }
}
