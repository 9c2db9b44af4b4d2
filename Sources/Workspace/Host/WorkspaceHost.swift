import FacetSystem

/// Runs one workspace for any number of front ends: its thread, waking, signals, reloading and ending.
///
/// A ``Backend`` is given one. Only the host's thread may use it, but for ``wake``.
public final class WorkspaceHost {
  /// What the features are started from.
  public let factory: WorkspaceFactory
  /// Has every front end's `show` called soon. Any thread may call it, such as one that reads a backend's input.
  public let wake: @Sendable () -> Void
  /// What to print on standard output once the front ends have closed. A feature that exits may set it too.
  public var output: String?
  /// Set by a front end that draws on the terminal. It shows ``addresses``, and no other should print.
  public var hasTerminal = false
  /// Where else the workspace can be seen, for a front end that serves it to say.
  public var addresses: [(label: String, url: String)] = []
  /// What backends keep from one build of a tool to the next under `facet dev`, such as a port, each by its name.
  public var notesForNextBuild: Value.Object

  /// How the features run. A backend may change it before it makes the first viewer.
  package var options = Workspace.Options()
  /// Set by a front end that ends in its own time when a feature asks to exit.
  package var leavesExitToFrontend = false
  /// Absent until the first viewer is made.
  package private(set) var workspace: Workspace?
  package let interceptors = InterceptorList()

  private(set) var frontends: [any Frontend] = []
  var failure: (any Error)?
  var ending: Ending?
  let watchdog: Watchdog?
  let effects = (executor: QuietExecutor(), clock: QuietClock())
  let latch = WakeLatch()
  let pipe: WakePipe

  private let onSignal = Locked<(@Sendable () -> Void)?>(nil)
  private var reload: LiveReload?

  /// Only a host that `ownsProcess` handles signals and crashes. One inside another's program leaves them alone.
  package init(_ factory: WorkspaceFactory, ownsProcess: Bool) throws(FacetError) {
    self.factory = factory
    notesForNextBuild = factory.handover?.notes.object ?? [:]
    pipe = try WakePipe()
    wake = latch.set
    // SIGPIPE is taken only so that writing to a closed pipe fails, and state can still be saved.
    watchdog =
      try ownsProcess
      ? Watchdog(signals: [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGPIPE], wakeHost: latch.set) { [onSignal] _ in
        onSignal.current?()
      } : nil
    if ownsProcess {
      FeatureTracker.handleCrashes()
      options.watchers = [FeatureTracker()]
    }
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

  package func makeViewer(_ seat: Workspace.Seat, for person: Person = .owner) throws(FacetError) -> Viewer {
    if let workspace { return workspace.makeViewer(seat, for: person) }
    let viewer = try factory.makeWorkspace(options, seat: seat, person: person)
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
  public var signal: Int32? { watchdog?.signal }

  /// Shows a warning to everyone who can act. Once there is a viewer, the function may be kept for any thread to call.
  public var warn: @Sendable (_ message: String) -> Void { workspace?.warn ?? World.writeWarning }

  /// Writes a warning on standard error, unless a front end draws on the terminal.
  public func printWarning(_ message: String) { if !hasTerminal { World.writeWarning(message) } }

  /// Calls `interrupt`, on another thread, when a signal comes. It is for a front end that has to block.
  package func onSignal(_ interrupt: @escaping @Sendable () -> Void) { onSignal.withLock { $0 = interrupt } }

  // MARK: The loop

  /// Starts some backends, of which the first leads, runs them to the end, and returns the exit status.
  package func run(_ backends: [any Backend]) throws -> Int32 {
    try run { for backend in backends { add(try backend.start(on: self)) } }
  }

  /// Runs the front ends that `start` adds to the end, and returns the exit status.
  package func run(start: () throws -> Void) throws -> Int32 {
    do {
      try start()
      try showAndRunOwnLoop()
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
    var waits = waits
    waits.wake(at: deadline)
    watchdog?.note(.sleeping)
    let ready = latch.sleep(on: pipe, until: waits)
    watchdog?.note(.working)

    forEachFrontend { try $0.takeInput(ready: ready) }
    if let workspace, !isEnding { reload?.update(workspace, ready: ready) }
    show()
  }

  var waits: Waits {
    var waits = Waits()
    for frontend in frontends { frontend.addWaits(to: &waits) }
    reload?.addWaits(to: &waits)
    return waits
  }

  /// Shows the first frame, and runs the loop of the front end that has one, which is closed when that returns.
  private func showAndRunOwnLoop() throws {
    let owners = frontends.filter { $0.loop != nil }
    guard owners.count <= 1 else {
      throw FacetError(.unavailable, "two of the backends each need their own loop, and only one can run")
    }
    show()
    guard let owner = owners.first, !isEnding, has(owner) else { return }
    let turns = try Turns(of: self, for: owner)
    attempt(owner) { owner in
      defer { turns.close() }
      try owner.loop?(turns)
    }
    if owner === frontends.first { beginEnding() } else { remove(owner) }
  }

  func has(_ frontend: any Frontend) -> Bool { frontends.contains { $0 === frontend } }

  private func show() {
    latch.clear()
    workspace?.runQueuedWork()
    if !isEnding { forEachFrontend { try $0.show() } }
  }

  private func forEachFrontend(_ body: (any Frontend) throws -> Void) {
    for frontend in frontends { attempt(frontend, body) }
  }

  /// An error from the first front end ends the run. Any other is closed once it has failed or is done.
  private func attempt(_ frontend: any Frontend, _ body: (any Frontend) throws -> Void) {
    let isFirst = frontend === frontends.first
    do {
      try body(frontend)
      if !isFirst, frontend.exitStatus != nil { remove(frontend) }
    } catch  where isFirst {
      failure = error
    } catch {
      remove(frontend)
      warn("a backend has stopped: \(FacetError(error))")
    }
  }

  private func remove(_ frontend: any Frontend) {
    guard has(frontend) else { return }
    frontends.removeAll { $0 === frontend }
    frontend.finish()
    frontend.close()
  }

  func takeFrontends() -> [any Frontend] { exchange(&frontends, with: []) }
}
