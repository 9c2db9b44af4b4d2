import FacetCSystem
import FacetValues

/// A running program, with no terminal, blocked signals or stray descriptors, in a process group of its own.
///
/// Any thread may use it. Releasing it closes its pipes and ends the group. A status is as a shell gives
/// it: the exit status, or 128 plus the number of the signal that ended the child.
public final class ChildProcess: Sendable {
  /// Our end of its stdout, if that is a pipe. This object closes it.
  package let output: Descriptor?
  /// Our end of its stderr, if that is a pipe. This object closes it.
  package let errors: Descriptor?
  private let openInput: Locked<Descriptor?>
  private let group: ProcessGroup

  package convenience init(_ launch: Launch) throws(FacetError) { try self.init(launch, isDetached: true) }

  /// One that is not detached joins this process's group, and so shares its terminal.
  package init(_ launch: Launch, isDetached: Bool) throws(FacetError) {
    let exitPipe = try WakePipe()
    defer { facet_children_did_start() }
    guard facet_children_will_start() else { throw FacetError(.cancelled, "the run is ending") }
    let (id, pipes) = try launch.spawn(detached: isDetached)
    do {
      group = try ProcessGroup(leader: id, isDetached: isDetached, grace: launch.grace, exitPipe: exitPipe)
    } catch {
      for pipe in pipes { pipe?.close() }
      throw error
    }
    openInput = Locked(pipes[0])
    output = pipes[1]
    errors = pipes[2]
  }

  deinit {
    closeInput()
    output?.close()
    errors?.close()
    group.endSoon()
  }

  package var id: pid_t { group.leader }

  /// Our end of its stdin, if that is a pipe and still open. See ``blockBrokenPipeSignal()``.
  package var input: Descriptor? { openInput.current }

  /// Becomes readable, and stays so, once the child has exited.
  public var exited: Descriptor { group.exitPipe.descriptor }

  /// `nil` while it runs.
  public var status: Int32? { group.status }

  /// Whether ending it took a KILL.
  package var wasKilled: Bool { group.wasKilled }

  /// Whether any child with a ``Launch/grace`` of its own is being given it just now.
  package static var isGivingGrace: Bool { ProcessGroup.sessionsEnding.current > 0 }

  /// Lets the child see the end of its input.
  package func closeInput() { openInput.withLock { $0.take() }?.close() }

  /// Writes its whole input in the background, for as long as it cares to read, then closes that.
  package func feed(_ bytes: [UInt8]) throws(FacetError) {
    guard let input = openInput.withLock({ $0.take() }) else { return }
    do {
      try WorkerThread.start(stackSize: 1 << 18) {
        Self.blockBrokenPipeSignal()
        try? input.write(bytes)
        input.close()
      }
    } catch {
      input.close()
      throw error
    }
  }

  /// Blocks until the child has exited and returns its status, or `nil` if `timeout` passes first.
  @discardableResult
  package func wait(timeout: Duration? = nil) -> Int32? { group.wait(timeout: timeout) }

  /// Sends the group TERM, and KILL if any of it is left after its grace. Blocks until the child is reaped.
  public func end() { group.end() }

  /// As ``end()``, in the background.
  package func endSoon() { group.endSoon() }

  /// Makes the calling thread's writes to a closed pipe fail with `EPIPE`, rather than end this process.
  package static func blockBrokenPipeSignal() {
    var signals = sigset_t()
    sigemptyset(&signals)
    sigaddset(&signals, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &signals, nil)
  }
}
