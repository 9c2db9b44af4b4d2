import FacetChrome
import FacetConfig
import FacetSimulation

/// One run of one flow, in a world of its own.
final class Performance {
  let flow: Flow
  let world: StubbedWorld
  var snapshots: SnapshotFiles
  private(set) var stage: Stage

  private let simulation: Simulation
  private let makeStage: (_ restarts: UInt64) throws -> Stage
  private var restarts: UInt64 = 0
  private var warnings: [String] = []

  /// Plays a flow to its end or its first failure. `live` answers the capabilities that the flow lets through.
  static func play(_ flow: Flow, live: Handlers, updatesSnapshots: Bool, limits: Simulation.Limits)
    -> FlowResult
  {
    var result = FlowResult(name: flow.name, path: flow.path)
    do {
      let performance = try Performance(flow, live: live, updatesSnapshots: updatesSnapshots, limits: limits)
      result.report = performance.play()
      result.writtenSnapshots = performance.snapshots.written
    } catch {
      let start = SourcePosition(file: flow.path, line: 1, column: 1)
      result.report = FailureReport(Diagnostic(FacetError(error).message, at: start))
    }
    return result
  }

  private init(_ flow: Flow, live: Handlers, updatesSnapshots: Bool, limits: Simulation.Limits) throws {
    let simulation = Simulation(start: flow.time, limits: limits)
    let world = StubbedWorld(flow, clock: simulation.clock)
    var factory = flow.factory
    factory.handlers = live
    factory.stateStore = MemoryStateStore(flow.savedStates)
    makeStage = { restarts in
      var options = Workspace.Options()
      options.seed = flow.seed &+ restarts
      options.interceptors = [{ try await world.intercept($0, next: $1) }]
      return try Stage(factory, size: flow.size, simulation: simulation, options: options)
    }
    (self.flow, self.world, self.simulation) = (flow, world, simulation)
    snapshots = SnapshotFiles(stem: FlowPath.stem(of: flow.path), updates: updatesSnapshots)
    stage = try makeStage(0)
  }

  var chrome: Chrome { stage.chrome }

  private func play() -> FailureReport? {
    var (current, moment) = (flow.steps[0], "before the first step, ")
    do {
      try begin()
      moment = ""
      for step in flow.steps {
        current = step
        try perform(step.kind)
      }
      moment = "after the last step, "
      try stage.shutDown()
      return nil
    } catch {
      defer { try? stage.shutDown() }
      // A request with no answer is the likelier cause of whatever else went wrong.
      let failure = world.failure ?? Failure(error)
      var report = FailureReport(Diagnostic(moment + failure.message, at: current.location))
      report.details = failure.details
      report.screen = chrome.rows
      report.warnings = warnings
      report.actions = simulation.recentActions.map { "\($0.action) in \($0.feature)" }
      report.requests = world.requests.suffix(8).map(\.description)
      return report
    }
  }

  private func begin() throws {
    chrome.onWarning = { [weak self] in self?.warnings.append($0) }
    try rest()
  }

  func rest() throws {
    try stage.rest()
    if let failure = world.failure { throw failure }
  }

  private func perform(_ kind: Step.Kind) throws {
    switch kind {
    case .check(let check): return try verify(check)
    case .gesture(let gesture): return try perform(gesture)
    case .send(let feature, let action, let arguments, let reply):
      let task = try chrome.workspace.feature(feature).send(action, arguments: arguments)
      try rest()
      return try reply.map { try verify(reply: task.answer?.value, is: $0, of: action) } ?? ()
    case .event(let feature, let event): try chrome.workspace.feature(feature).dispatch(event)
    case .open(let id, let plugin, let settings, let snapshot):
      _ = try chrome.workspace.open(plugin: plugin, settings: settings, snapshot: snapshot, as: id)
    case .close(let id): try chrome.workspace.close(id)
    case .advance(let duration): try stage.advance(by: duration)
    case .restart: return try restart()
    }
    try rest()
  }

  private func restart() throws {
    let size = chrome.grid.size
    try stage.shutDown()
    try simulation.settle()
    restarts += 1
    stage = try makeStage(restarts)
    chrome.resize(to: size)
    try begin()
  }
}
