import FacetSystem

extension WorkspaceHost {
  /// Runs a toolkit's loop on the host's thread, until ``Turns/take()`` returns false. If it returns sooner, its
  /// front end is done.
  public typealias Loop = (Turns) throws -> Void

  /// The host's work, for another loop to step through: a descriptor to wait on, and a turn to take.
  ///
  ///     toolkit.whenReadable(turns.descriptor) { if !turns.take() { toolkit.quit() } }
  ///     toolkit.run()
  ///
  /// A thread sleeps in the host's place. `epoll` and `kqueue` would need none, but the one refuses files, and on
  /// macOS the other refuses terminals.
  public final class Turns {
    /// What the sleeping thread shares with the host's.
    private struct Sleeper {
      /// What it is to sleep for next.
      var waits: Waits?
      var isAsleep = false
      var isClosed = false
    }

    private weak var host: WorkspaceHost?
    private weak var owner: (any Frontend)?
    private let due: WakePipe
    private let sleeper = Condition(Sleeper())
    private var isInTurn = false

    init(of host: WorkspaceHost, for owner: any Frontend) throws(FacetError) {
      (self.host, self.owner, due) = (host, owner, try WakePipe())
      try WorkerThread.start(stackSize: 256 << 10) { [sleeper, due, latch = host.latch, pipe = host.pipe] in
        Self.sleep(as: sleeper) { waits in
          _ = latch.sleep(on: pipe, until: waits)
          due.wake()
        }
      }
      due.wake()
    }

    /// A file descriptor that is readable while a turn is due. Wait on it, but do not read or close it.
    public var descriptor: Int32 { due.descriptor.number }

    /// Takes a turn without sleeping, and returns whether the loop should go on.
    ///
    /// Call it when ``descriptor`` is readable, and after passing the toolkit's own input to a viewer. At the end
    /// of a run it goes on returning true for as long as jobs are given to finish.
    @discardableResult
    public func take() -> Bool {
      guard let host else { return false }
      // A toolkit may run its loop again inside `show`, as for a modal dialog.
      guard !exchange(&isInTurn, with: true) else { return true }
      defer { isInTurn = false }
      rouseSleeper(of: host)
      due.reset()
      if host.isEnding { host.attendToJobs(until: Waits()) } else { host.takeTurn(by: .now) }
      guard owner.map(host.has) == true, let waits = host.isEnding ? host.waitsForJobs() : host.waits else {
        close()
        return false
      }
      if !host.isEnding { host.watchdog?.note(.sleeping) }
      sleeper.withLock { $0.waits = waits }
      return true
    }

    /// Gives the sleeping back to the host's thread. The descriptor stays readable, so that no loop waits for ever.
    func close() {
      host.take().map(rouseSleeper)
      sleeper.withLock { $0.isClosed = true }
      due.wake()
    }

    /// Returns once the thread is not in the host's sleep. The latch is left set, so the next sleep is over at once.
    private func rouseSleeper(of host: WorkspaceHost) {
      sleeper.withLock { $0.waits = nil }
      host.latch.set()
      sleeper.wait { !$0.isAsleep }
    }

    private static func sleep(as sleeper: Condition<Sleeper>, _ body: (Waits) -> Void) {
      while !sleeper.read(\.isClosed) {
        sleeper.wait { $0.waits != nil || $0.isClosed }
        let waits = sleeper.withLock { sleeper in
          sleeper.isAsleep = sleeper.waits != nil
          return sleeper.waits.take()
        }
        waits.map(body)
        sleeper.withLock { $0.isAsleep = false }
      }
    }
  }
}
