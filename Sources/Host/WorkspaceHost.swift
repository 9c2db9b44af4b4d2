import FacetSystem

/// Runs one workspace for any number of front ends: its thread, waking, signals, reloading and ending.
///
/// A ``LiveBackend`` is given one. Only the host's thread may use it, but for ``wake``.
public final class WorkspaceHost {
  /// What the features are started from.
  public let factory: WorkspaceFactory
  /// Has every front end's `show` called soon. Any thread may call it, such as one that reads a backend's input.
  public let wake: @Sendable () -> Void
  /// What to print on standard output once the front ends have closed. A feature that exits may set it too.
  public var output: String?

  /// How the features run. A backend may change it before it makes the first viewer.
  package var options = Workspace.Options()
  /// Set by a front end that ends in its own time when a feature asks to exit.
  package var leavesExitToFrontend = false
  /// Set by a front end that draws on the terminal. It shows ``addresses``, and no other should print.
  package var hasTerminal = false
  /// Where else the workspace can be seen.
  package var addresses: [(label: String, url: String)] = []
  /// Absent until the first viewer is made.
  package private(set) var workspace: Workspace?
  package let interceptors = InterceptorList()

  private(set) var frontends: [any Frontend] = []
  var failure: (any Error)?
  let watchdog: Watchdog?
  let effects = (executor: QuietExecutor(), clock: QuietClock())

  private let latch = WakeLatch()
  private let pipe: WakePipe
  private let onSignal = Locked<(@Sendable () -> Void)?>(nil)
  private var reload: LiveReload?

  /// Only a host that `ownsProcess` handles signals and crashes. One inside another's program leaves them alone.
  package init(_ factory: WorkspaceFactory, ownsProcess: Bool) throws(FacetError) {
    self.factory = factory
    pipe = try WakePipe()
    wake = latch.set
    // SIGPIPE is taken only so that writing to a closed pipe fails, and state can still be saved.
    watchdog =
      try ownsProcess
      ? Watchdog(signals: [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGPIPE]) { [latch, onSignal] _ in
        onSignal.current?()
        latch.set()
      } : nil
    if ownsProcess {
      FeatureTracker.handleCrashes()
      options.monitors = [FeatureTracker()]
    }
    options.asksViewers = true
    options.activity = Activity()
    options.onChange = latch.set
    options.interceptors = [interceptors.intercept]
    // A recording paces the effects itself.
    if factory.journal == nil { (options.executor, options.clock) = (effects.executor, effects.clock) }
  }

  deinit {
    effects.executor.retire()
    effects.clock.retire()
    watchdog?.note(.finished)
  }

  /// Adds a viewer for one person, for as long as it is kept. The first starts the features, and any other has its own
  /// instance of each feature with `scope: viewer`.
  public func makeViewer() throws(FacetError) -> Viewer { try makeViewer(.firstFree) }

  package func makeViewer(_ seat: Workspace.Seat) throws(FacetError) -> Viewer {
    if let workspace { return workspace.makeViewer(seat) }
    let viewer = try factory.makeWorkspace(options, seat: seat)
    workspace = viewer.workspace
    watchdog?.set(saver: viewer.workspace.saver)
    reload = LiveReload(viewer.workspace)
    return viewer
  }

  /// Whether nothing more will happen without an input or the passing of time: no effect can go on, and no
  /// request waits for its answer. Nothing wakes the host when this turns true.
  package var isAtRest: Bool {
    guard let workspace else { return true }
    let jobCount = effects.executor.jobCountIfIdle
    return jobCount != nil && options.activity?.isAwaitingAnswer != true && workspace.queue.isEmpty
      && !workspace.isRestartPending
      && factory.journal?.isAtRest != false && effects.executor.jobCountIfIdle == jobCount
  }

  /// Whether a one-shot effect has yet to end, be it asleep.
  package var hasEffects: Bool { options.activity?.unfinished.contains { $0.kind == .effect } ?? false }

  /// The signal that has asked the run to end.
  package var signal: Int32? { watchdog?.signal }

  /// Has the watchdog read a terminal while this thread is stuck.
  package func watch(_ keyboard: (any Keyboard)?) { watchdog?.set(keyboard: keyboard) }

  /// Calls `interrupt`, on another thread, when a signal comes. It is for a front end that has to block.
  package func onSignal(_ interrupt: @escaping @Sendable () -> Void) { onSignal.withLock { $0 = interrupt } }

  // MARK: The loop

  /// Runs a backend and the factory's companions in a process of their own, and returns the exit status.
  package static func run(_ backend: any LiveBackend, with factory: WorkspaceFactory) throws -> Int32 {
    let host = try WorkspaceHost(factory, ownsProcess: true)
    return try host.run {
      for backend in [backend] + factory.companions {
        guard let backend = backend as? any LiveBackend else {
          throw FacetError(.unavailable, "the backend \(backend.name.quoted) cannot share a workspace")
        }
        host.add(try backend.start(on: host))
      }
    }
  }

  /// Runs the front ends that `start` adds to the end, and returns the exit status.
  package func run(start: () throws -> Void) throws -> Int32 {
    do {
      try start()
      show()
    } catch {
      failure = error
    }
    while !isEnding { takeTurn() }
    return try end()
  }

  package var hasFrontend: Bool { !frontends.isEmpty }

  package func add(_ frontend: any Frontend) { frontends.append(frontend) }

  /// Sleeps until something happens or `deadline`, deals with all that has, and shows the result.
  package func takeTurn(by deadline: ContinuousClock.Instant? = nil) {
    var waits = Waits()
    waits.wake(at: deadline)
    for frontend in frontends { frontend.addWaits(to: &waits) }
    reload?.addWaits(to: &waits)
    watchdog?.note(.sleeping)
    let ready = latch.sleep(on: pipe, until: waits)
    watchdog?.note(.working)

    forEachFrontend { try $0.takeInput(ready: ready) }
    if let workspace, !isEnding { reload?.update(workspace, ready: ready) }
    show()
  }

  /// Gives running jobs time to finish, unless another signal comes.
  func waitForJobs() {
    guard let workspace, workspace.jobs.deadline != nil else { return }
    let signalCount = watchdog?.signalCount
    if !hasTerminal { World.writeWarning("waiting up to \(Jobs.grace.spelled) for jobs to finish") }
    watchdog?.note(.waitingForJobs)
    while let deadline = workspace.jobs.deadline, watchdog?.signalCount == signalCount {
      var waits = Waits()
      waits.wake(at: deadline)
      _ = latch.sleep(on: pipe, until: waits)
      latch.clear()
      workspace.runQueuedWork()
    }
  }

  private func show() {
    latch.clear()
    workspace?.runQueuedWork()
    if !isEnding { forEachFrontend { try $0.show() } }
  }

  private func forEachFrontend(_ body: (any Frontend) throws -> Void) {
    for (position, frontend) in frontends.enumerated() {
      do {
        try body(frontend)
        if position > 0, frontend.exitStatus != nil { remove(frontend) }
      } catch  where position == 0 {
        failure = error
      } catch {
        remove(frontend)
        workspace?.warn("a backend has stopped: \(FacetError(error))")
      }
    }
  }

  private func remove(_ frontend: any Frontend) {
    frontends.removeAll { $0 === frontend }
    frontend.finish()
    frontend.close()
  }

  func takeFrontends() -> [any Frontend] { exchange(&frontends, with: []) }
}
