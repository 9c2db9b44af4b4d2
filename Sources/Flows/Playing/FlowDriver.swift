import FacetConfig
import FacetKernel
import FacetProtocol
import FacetScreen
import FacetSystem

/// Runs a flow's workspace one step at a time, with a clock, stubs and storage of its own.
///
///     let driver = try FlowDriver(starting: flow)
///     for step in flow.steps { try driver.perform(step) }
///     try driver.finish()
///
/// The steps need not be the flow's own. One thread uses a driver. A failure shuts its workspace down.
package final class FlowDriver {
  /// Gives the stub for a request that none of the flow's matches. `isNeeded` says that nothing else would answer.
  package typealias StubMaker = @Sendable (Call, MadeRequest, _ isNeeded: Bool) throws -> Stub?

  package struct Options: Sendable {
    /// Answers the capabilities that the flow lists under `live`.
    package var liveHandlers = Handlers()
    package var updatesSnapshots = false
    package var limits = Simulation.Limits()
    package var watchers: [any UpdateWatcher] = []
    package var makeStub: StubMaker?
    /// Whether a rule that needs to see something is waived while the screen is smaller than at first, or covered.
    package var excusesHiddenText = false

    package init() {}
  }

  /// How long the programs of process plugins are watched after the last step, as one may die just after its answer.
  private static let programGraceMicroseconds: UInt32 = 100_000

  let world: StubbedWorld
  var names: NameAudit
  var snapshots: SnapshotFiles
  /// The indices of the rules whose checks have been made.
  package internal(set) var appliedRules: Set<Int> = []
  /// Whether a process plugin took longer to draw after the last input than a terminal would hold the next.
  var wasAnswerLate = false
  /// What is worth knowing even if the flow passes, each after its place.
  private(set) var notes: [String] = []

  let flow: Flow
  let excusesHiddenText: Bool

  private let simulation: Simulation
  private let makeWorkspace: (_ restarts: UInt64) throws -> SimulatedWorkspace
  private var simulated: SimulatedWorkspace
  private var restarts: UInt64 = 0
  private var warnings: [String] = []
  /// Of the latest step that came from a file, which is where a failure is reported.
  private var location: TextLocation?

  /// Starts the flow's features, and lets them come to rest.
  package init(starting flow: Flow, options: Options = Options()) throws(FailureReport) {
    var limits = options.limits
    limits.realTime = flow.timeout ?? limits.realTime
    let simulation = Simulation(start: flow.time, limits: limits)
    let world = StubbedWorld(flow, clock: simulation.clock, makeStub: options.makeStub)
    var factory = flow.factory
    factory.handlers = options.liveHandlers
    factory.plugins = factory.plugins.map { $0.reportingFaults(to: world.note) }
    factory.stateStore = MemoryStateStore(flow.savedStates)
    makeWorkspace = { [watchers = options.watchers] restarts in
      var options = Workspace.Options()
      options.watchers = watchers
      if flow.isStrict { options.onMistake = world.noteMistake }
      options.seed = flow.seed &+ restarts
      options.interceptors = [{ try await world.intercept($0, next: $1) }]
      return try SimulatedWorkspace(factory, size: flow.size, simulation: simulation, options: options)
    }
    (self.flow, self.world, self.simulation) = (flow, world, simulation)
    names = NameAudit(flow)
    excusesHiddenText = options.excusesHiddenText
    snapshots = SnapshotFiles(stem: FlowPath.stem(of: flow.path), updates: options.updatesSnapshots)
    location = flow.steps.first?.location
    do {
      simulated = try makeWorkspace(0)
    } catch {
      throw FailureReport(flow.diagnostic(FacetError(error).message, at: nil), cause: .step)
    }
    try reportingFailure(prefix: "before the first step, ") {
      try start()
      for feature in viewerScreen.viewer.features {
        try verifyNames(in: flow.savedStates[feature.id], of: feature)
      }
      try verifyRules()
    }
  }

  /// The screen and the workspace. A `restart` step replaces them.
  package var viewerScreen: ViewerScreen { simulated.viewerScreen }

  /// How long it is until the next timer or delayed answer.
  package var timeToNextDeadline: Duration? {
    simulation.clock.nextDeadline.map { $0 - simulation.clock.elapsed }
  }

  /// The requests that a stub has yet to finish answering, oldest first, each with the time that is left.
  package var pendingRequests: [(request: MadeRequest, wait: Duration)] { world.pendingRequests }

  /// Does one step, and returns once the workspace is at rest.
  package func perform(_ step: Step) throws(FailureReport) {
    location = step.location ?? location
    try reportingFailure {
      try perform(step.kind)
      try verifyRules()
    }
  }

  /// The same, but for a step that cannot be done, such as a tap on what is not there, it only returns false.
  package func attempt(_ step: Step) throws(FailureReport) -> Bool {
    var isDone = false
    try reportingFailure {
      do {
        try perform(step.kind)
      } catch  where world.failure == nil && StepFailure(error).cause == .step {
        return
      }
      isDone = true
      try verifyRules()
    }
    return isDone
  }

  /// Fails for a name in the flow that the run has shown to be misspelt. Unless the run `isWhole`, more may follow.
  package func verifyNames(afterRun isWhole: Bool) throws(FailureReport) {
    try reportingFailure { try names.verify(afterRun: isWhole, requests: world.requests) }
  }

  /// Fails if a process plugin's program does in the next moment.
  func watchPrograms() throws(FailureReport) {
    guard viewerScreen.viewer.features.contains(where: { ($0.running as? ProcessRunner)?.hasProgram == true })
    else { return }
    try reportingFailure(prefix: "after the last step, ") { usleep(Self.programGraceMicroseconds) }
  }

  /// Stops the features and saves their state.
  package func finish() throws(FailureReport) {
    try reportingFailure(prefix: "after the last step, ") {
      try failing(as: .savedState, simulated.shutDown)
    }
  }

  /// Lets the effects that finishing has cancelled end now, rather than on other threads during the next run.
  package func endCancelledWork() { try? simulation.settle() }

  func settle() throws {
    try failing(as: .endless, simulated.settle)
    if let failure = world.failure { throw failure }
  }

  func advance(by duration: Duration) throws {
    try failing(as: .endless) { try simulated.advance(by: duration) }
    try settle()
  }

  func note(_ message: String) {
    let line = "\(flow.diagnostic(message, at: location).position): note: \(message)"
    if notes.last != line { notes.append(line) }
  }

  private func start() throws {
    viewerScreen.viewer.onWarning = { [weak self] in self?.warnings.append($0) }
    viewerScreen.onCopy = { [world] in world.noteCopy(of: $0, in: $1) }
    try settle()
  }

  private func perform(_ kind: Step.Kind) throws {
    switch kind {
    case .check(let check):
      // A person who has seen the result types no further ahead.
      wasAnswerLate = false
      // The steps that it is given need not be the flow's own.
      if flow.steps.isEmpty {
        names.add(check)
        names.look(in: viewerScreen.viewer)
      }
      return try failing(as: .check) { try verify(check) }
    case .gesture(let gesture): return try perform(gesture)
    case .send(let feature, let action, let arguments, let row, let reply):
      let task = try viewerScreen.viewer.feature(feature).send(action, arguments: arguments, row: row)
      try settle()
      guard let reply else { return }
      return try failing(as: .check) { try verify(replyOf: task, is: reply, action: action) }
    case .event(let feature, let event): try viewerScreen.viewer.feature(feature).dispatch(event)
    case .open(let id, let plugin, let settings, let snapshot):
      let feature = try viewerScreen.viewer.open(
        plugin: plugin, settings: settings, snapshot: snapshot, as: id)
      try verifyNames(in: snapshot, of: feature)
    case .close(let id): try viewerScreen.viewer.close(id)
    case .plugin(let feature, let events):
      let running = try viewerScreen.viewer.feature(feature).running
      for event in events { try (running as? ProcessRunner)?.replay(event) }
    case .advance(let duration): return try advance(by: duration)
    case .restart: return try restart()
    case .leaveDialog: return try leaveDialog()
    }
    try settle()
  }

  private func restart() throws {
    let size = viewerScreen.grid.size
    try failing(as: .savedState) {
      if flow.isStrict { try verifySavedStates() }
      try simulated.shutDown()
    }
    try failing(as: .endless, simulation.settle)
    restarts += 1
    try failing(as: .savedState) { simulated = try makeWorkspace(restarts) }
    viewerScreen.resize(to: size)
    try start()
  }

  private func reportingFailure(prefix: String = "", _ work: () throws -> Void) throws(FailureReport) {
    do {
      try work()
      if let failure = world.failure { throw failure }
    } catch {
      defer { try? simulated.shutDown() }
      // A request with no answer is the likelier cause of whatever else went wrong.
      let failure = world.failure ?? StepFailure(error)
      var report = FailureReport(
        flow.diagnostic(prefix + failure.message, at: failure.location ?? location), cause: failure.cause,
        details: failure.details)
      report.screen = viewerScreen.rows
      report.warnings = warnings
      report.actions = simulation.recentActions.map { "\($0.action) in \($0.feature)" }
      report.requests = world.requests.suffix(8).map(\.description)
      throw report
    }
  }
}
