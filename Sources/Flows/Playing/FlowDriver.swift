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
  var obligations: [Obligation] = []
  private(set) var hazards: HazardWatch
  /// Whether the step under way names the row that its action is for.
  private(set) var isSendingToRow = false
  /// What is worth knowing even if the flow passes, each after its place.
  private(set) var notes: [String] = []
  /// The steps and rules that were skipped, each as its place and the reason.
  private(set) var skips: [String] = []
  /// Whether anything has been checked.
  private(set) var hasChecked: Bool
  /// Whether a lenient flow has skipped a tap on a place in a view that has since been rearranged. It then proves nothing.
  private(set) var hasLostItsWay = false
  /// A `restart` step replaces it.
  private(set) var stage: any Stage
  /// Whose turn it is.
  private(set) var participant = Participant.first
  private(set) var warnings: [String] = []
  let flow: Flow
  /// Those of the flow's that are meant for its medium.
  let rules: [Rule]
  let excusesHiddenText: Bool
  private let medium: Medium
  private let simulation: Simulation
  private let timeline: TimelineRecorder?
  private let makeStage: (_ restarts: UInt64) throws -> any Stage
  /// Those of this stage, the first viewer first.
  private var viewers: [Viewer] = []
  private(set) var restarts: UInt64 = 0
  /// Of the latest step that came from a file, which is where a failure is reported.
  private var location: TextLocation?
  /// The line of the last input that could not be played, on which later steps may depend.
  private var skippedInput: Int?

  /// Starts the flow's features, and lets them come to rest. With no `venue`, they are drawn on cells.
  init(
    starting flow: Flow, options: Options = Options(), at venue: (any Venue)? = nil,
    timeline: TimelineRecorder? = nil
  )
    throws(FailureReport)
  {
    let flow = try flow.withOwnFixtures()
    var limits = options.limits
    limits.realTime = flow.timeout ?? limits.realTime
    let simulation = Simulation(start: flow.time, limits: limits)
    let world = StubbedWorld(flow, clock: simulation.clock, makeStub: options.makeStub)
    let hazards = HazardWatch(flow, clock: simulation.clock)
    self.hazards = hazards
    var factory = flow.factory
    factory.handlers = options.liveHandlers
    factory.plugins = factory.plugins.map { $0.reportingFaults(to: world.note) }
    factory.stateStore = FlowStateStore(flow.savedStates)
    makeStage = { [watchers = options.watchers, copy = flow.fixtures?.copy?.path] restarts in
      var options = Workspace.Options()
      options.watchers = watchers
      if flow.isStrict { options.onMistake = world.noteMistake }
      options.seed = flow.seed &+ restarts
      options.interceptors = [{ try await world.intercept($0, next: $1) }]
      if let copy {
        options.interceptors.append { call, next in
          try await next(call.movingPath { FilePath.join(copy, $0) })
        }
      }
      hazards.prepare(&options)
      timeline?.prepare(&options, clock: simulation.clock)
      guard let venue else {
        return try CellStage(factory, size: flow.size, simulation: simulation, options: options)
      }
      return try venue.makeStage(
        factory, size: flow.size ?? .standard, simulation: simulation, options: options)
    }
    (self.flow, self.world, self.simulation, self.timeline) = (flow, world, simulation, timeline)
    let medium = venue?.medium ?? .terminal
    (self.medium, rules) = (medium, flow.rules.filter { $0.only ?? medium == medium })
    hasChecked = flow.isStrict || flow.hazards?.isEmpty == false || !rules.isEmpty
    names = NameAudit(flow, on: medium)
    excusesHiddenText = options.excusesHiddenText
    snapshots = SnapshotFiles(stem: FlowPath.stem(of: flow.path), updates: options.updatesSnapshots)
    do {
      stage = try makeStage(0)
    } catch {
      throw FailureReport(flow.diagnostic(FacetError(error).message, at: nil), cause: .step)
    }
    location = flow.entries["always"]?.location
    for rule in flow.rules where rule.only ?? medium != medium {
      skip("the rule \(rule.text) is not for the \(medium)")
    }
    (location, skippedInput) = (flow.steps.first?.location, nil)
    try reportingFailure(prefix: "before the first step, ") {
      try start()
      for feature in viewer.features { try verifyNames(in: flow.savedStates[feature.id], of: feature) }
      try verifyRules()
    }
    timeline?.capture(self)
  }

  /// The viewer whose turn it is.
  var viewer: Viewer { stage.viewer }

  /// That viewer's screen, in a flow that is played on cells.
  package var viewerScreen: ViewerScreen {
    guard let cells = stage as? CellStage else { preconditionFailure("the flow is not played on cells") }
    return cells.screen
  }

  /// The features that run, for any viewer. A shared one is listed once.
  var startedFeatures: [Pane] {
    var seen: Set<ObjectIdentifier> = []
    return viewers.flatMap(\.features).filter {
      $0.isStarted && seen.insert(ObjectIdentifier($0.running)).inserted
    }
  }

  /// Set once a key or a feature has ended the run.
  var exit: (status: Int32, output: String?)? {
    viewers.first?.exitStatus.map { ($0, viewer.workspace.exitRequest?.output) }
  }

  /// The virtual time since the start.
  var now: Duration { simulation.clock.elapsed }

  /// How long it is until the next timer or delayed answer.
  package var timeToNextDeadline: Duration? {
    simulation.clock.nextDeadline.map { $0 - simulation.clock.elapsed }
  }

  /// The requests in flight, oldest first, each with the time that is left.
  package var pendingRequests: [(request: MadeRequest, wait: Duration)] { world.pendingRequests }

  /// Does one step, and returns once the workspace is at rest.
  package func perform(_ step: Step) throws(FailureReport) {
    location = step.location ?? location
    let skipCount = skips.count
    try reportingFailure {
      if let only = step.only, only != medium {
        return skip("it is only for the \(only)", changingNothing: true)
      }
      if let reason = stage.reasonToSkip(step.kind) {
        return skip(reason, changingNothing: step.checksSomething)
      }
      do {
        try perform(step.kind)
      } catch  where flow.isLenient && world.failure == nil && StepFailure(error).cause == .step {
        guard case .gesture(.tapNode(let id)) = step.kind, Node.isPosition(id),
          (error as? FacetError)?.code == .notFound
        else {
          return skip(StepFailure(error).message)
        }
        hasLostItsWay = true
        return skip(
          "nothing is at \(id.quoted) now; if the view has changed, give the control an id and tap that")
      }
      if step.checksSomething, skips.count == skipCount { hasChecked = true }
      try verifyRules()
    }
    timeline?.capture(self, after: step, skipped: skips.count > skipCount ? skips.last : nil)
  }

  /// The same, but for a step that cannot be done, such as a tap on what is not there, it only returns false.
  package func attempt(_ step: Step) throws(FailureReport) -> Bool {
    guard step.only ?? medium == medium else { return false }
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
    guard startedFeatures.contains(where: { ($0.running as? ProcessRunner)?.hasProgram == true }) else {
      return
    }
    try reportingFailure(prefix: "after the last step, ") { usleep(Self.programGraceMicroseconds) }
  }

  /// Waits for what must `eventually` be so. Then it stops the features, and saves their state.
  package func finish() throws(FailureReport) {
    try reportingFailure(prefix: "after the last step, ") {
      if !obligations.isEmpty {
        try awaitObligations()
        timeline?.capture(self)
      }
      try failing(as: .savedState, stage.shutDown)
    }
  }

  /// Lets the effects that finishing has cancelled end now, rather than on other threads during the next run.
  package func endCancelledWork() { try? simulation.settle() }

  func settle() throws {
    try failing(as: .endless, stage.settle)
    if let failure = world.failure { throw failure }
    try hazards.verify(self)
  }

  func advance(by duration: Duration) throws {
    let end = now + duration
    func advance(to moment: Duration) throws {
      try failing(as: .endless) { try stage.advance(by: moment - now) }
      try settle()
    }
    // What an `eventually` waits for may be so only for a moment on the way.
    while rules.contains(where: { $0.patience != nil }),
      let next = (obligations.map(\.deadline) + [simulation.clock.nextDeadline ?? end]).min(), next < end
    {
      try advance(to: max(next, now))
      try followObligations()
    }
    try advance(to: end)
  }

  func perform(_ gesture: Gesture) throws {
    try stage.perform(gesture) { input in
      if let exit {
        throw StepFailure(
          "the run has exited with status \(exit.status), and takes no more input until a 'restart'")
      }
      timeline?.willEnter(in: viewer)
      try input()
      try settle()
    }
  }

  func turn(to participant: Participant) throws {
    try failing(as: .endless) { try stage.turn(to: participant) }
    self.participant = participant
    if !viewers.contains(where: { $0 === viewer }) {
      viewers.append(viewer)
      viewer.onWarning = { [weak self, isFirst = viewers.count == 1] warning in
        // Most go to everybody.
        if isFirst || self?.warnings.contains(warning) == false { self?.warnings.append(warning) }
      }
    }
    try settle()
  }

  func skip(_ reason: String, changingNothing: Bool = false) {
    skips.append("\(flow.diagnostic(reason, at: location).position): skipped: \(reason)")
    if !changingNothing { skippedInput = location?.line }
  }

  private func note(_ message: String) {
    let line = "\(flow.diagnostic(message, at: location).position): note: \(message)"
    if notes.last != line { notes.append(line) }
  }

  private func start() throws {
    timeline?.follow(viewer.workspace)
    stage.onCopy = { [world] in world.noteCopy(of: $0, in: $1) }
    (stage as? CellStage)?.onNote = { [weak self] in self?.note($0) }
    try turn(to: .first)
  }

  private func perform(_ kind: Step.Kind) throws {
    switch kind {
    case .check(let check):
      // A person who has seen the result types no further ahead.
      (stage as? CellStage)?.wasAnswerLate = false
      // The steps that it is given need not be the flow's own.
      if flow.steps.isEmpty {
        names.add(check)
        names.look(in: viewer)
      }
      return try failing(as: .check) { try verify(check) }
    case .gesture(let gesture): return try perform(gesture)
    case .send(let feature, let action, let arguments, let row, let reply):
      isSendingToRow = row != nil
      defer { isSendingToRow = false }
      let task = try viewer.feature(feature).send(action, arguments: arguments, row: row)
      try settle()
      guard let reply else { return }
      return try failing(as: .check) { try verify(replyOf: task, is: reply, action: action) }
    case .event(let feature, let event): try viewer.feature(feature).dispatch(event)
    case .open(let id, let plugin, let settings, let snapshot):
      let feature = try viewer.open(
        plugin: plugin, settings: settings, snapshot: snapshot, as: id)
      try verifyNames(in: snapshot, of: feature)
    case .close(let id): try viewer.close(id)
    case .plugin(let feature, let events):
      let running = try viewer.feature(feature).running
      for event in events { try (running as? ProcessRunner)?.replay(event) }
    case .advance(let duration): return try advance(by: duration)
    case .restart: return try restart()
    case .leaveDialog: return try leaveDialog()
    case .turn(let participant): return try turn(to: participant)
    }
    try settle()
  }

  /// Whoever has the turn comes back at once, and the others at their next.
  private func restart() throws {
    let (size, current) = ((stage as? CellStage)?.simulated.viewerScreen.grid.size, participant)
    try failing(as: .savedState) {
      if flow.isStrict { try verifySavedStates() }
      try stage.shutDown()
    }
    try failing(as: .endless, simulation.settle)
    restarts += 1
    try failing(as: .savedState) { stage = try makeStage(restarts) }
    (viewers, obligations) = ([], [])
    if let size { viewerScreen.resize(to: size) }
    try start()
    if current != .first { try turn(to: current) }
  }

  private func reportingFailure(prefix: String = "", _ work: () throws -> Void) throws(FailureReport) {
    do {
      try work()
      if let failure = world.failure { throw failure }
    } catch {
      defer { try? stage.shutDown() }
      // A request with no answer is the likelier cause of whatever else went wrong.
      let failure = world.failure ?? StepFailure(error)
      var report = FailureReport(
        flow.diagnostic(prefix + failure.message, at: failure.location ?? location), cause: failure.cause,
        details: failure.details)
      if let skippedInput {
        report.details.append("this may be because the step on line \(skippedInput) was skipped")
      }
      if viewers.count > 1 { report.viewer = participant.description }
      // A failure may come before its frame, and a flow with no screen has drawn none.
      report.screen = (stage as? CellStage)?.screen.rows ?? (try? stage.read().rows) ?? []
      report.warnings = warnings
      report.actions = simulation.recentActions.map { "\($0.action) in \($0.feature)" }
      report.requests = world.requests.suffix(8).map(\.description)
      timeline?.capture(self)
      throw report
    }
  }
}
