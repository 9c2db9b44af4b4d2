import FacetConfig
import FacetKernel
import FacetSystem

/// Runs flow files from a Swift test, as `facet test` does.
///
///     @Test func flowsPass() async throws {
///       try await FlowRunner(plugins: [.counter]).check("Plugins/Counter/Flows")
///     }
public struct FlowRunner: Sendable {
  /// Live handlers for one flow, and what ends their work.
  package typealias LiveWorld = (handlers: Handlers, shutDown: () -> Void)

  /// What answers the capabilities that a flow names under `live`.
  public var handlers = Handlers()
  /// Makes handlers that stand in for services, anew for each run. They answer what no stub does.
  public var fake: @Sendable () -> Handlers = { Handlers() }
  /// Whether a snapshot that is missing or differs is written, rather than failing its flow.
  public var updatesSnapshots = false

  package var log: (@Sendable (String) -> Void)?
  package var logsActions = false
  /// Whether each result has a timeline, for a report.
  package var keepsTimelines = false
  package var limits = Simulation.Limits()
  /// `handlers` win over these.
  package var makeLiveWorld: @Sendable (WorkspaceFactory) throws -> LiveWorld = { _ in (Handlers(), {}) }
  /// The config that a flow's `command` runs. It throws `Diagnostics`, or else what is wrong with the words.
  package var configOfCommand: @Sendable (_ words: [String], _ directory: String) throws -> YAMLDocument = {
    _, _ in
    throw FacetError(.unavailable, "only a tool's own 'test' command can run a flow with a 'command'")
  }

  private let assembler: Assembler
  private let defaultConfig: @Sendable () throws(Diagnostics) -> YAMLDocument

  /// Creates a runner. A flow without a `config` runs each of the plugins once, with its defaults.
  public init(plugins: [Plugin]) {
    let features = Value.object(Value.Object(plugins.map { ($0.id, .null) }))
    self.init(Assembler(name: "facet", plugins: plugins, environment: ProcessInfo.processInfo.environment)) {
      () throws(Diagnostics) in
      try YAMLDocument(SourceFile("features: \(features.json)", name: "default config"))
    }
  }

  package init(
    _ assembler: Assembler, defaultConfig: @escaping @Sendable () throws(Diagnostics) -> YAMLDocument
  ) {
    self.assembler = assembler
    self.defaultConfig = defaultConfig
  }

  /// Runs flow files, or all the `*.flow.yaml` under folders, and returns how each went.
  ///
  /// If there are none, or any has a mistake, it throws and runs none.
  public func run(_ paths: [String]) async throws -> [FlowResult] {
    try await WorkerThread.run { try play(files: Self.files(in: paths)) }
  }

  /// Runs flows, and throws the reports of any that fail.
  public func check(_ paths: String...) async throws {
    let results = try await run(paths)
    let failures = results.filter { $0.report != nil }.map(\.description)
    guard failures.isEmpty else { throw FacetError(.failed, failures.asLines + results.summary) }
  }

  package static func files(in paths: [String]) throws(FacetError) -> [String] {
    try FlowFiles.find(in: paths)
  }

  /// Checks every file, and then runs each on this thread. Throws `Diagnostics` for their mistakes.
  package func play(files: [String]) throws -> [FlowResult] {
    try read(files: files).map { FlowResult(of: $0, try play($0)) }
  }

  /// Reads flows and their configs, or throws the mistakes of all of them.
  package func read(files: [String]) throws(Diagnostics) -> [Flow] {
    var (flows, mistakes) = ([Flow](), [Diagnostics]())
    for file in files {
      do { flows.append(try read(SourceFile(contentsOf: file))) } catch { mistakes.append(error) }
    }
    guard mistakes.isEmpty else { throw Diagnostics(joining: mistakes) }
    return flows
  }

  /// Without `needsCheck`, a flow may only say where to start.
  package func read(_ source: SourceFile, needsCheck: Bool = true) throws(Diagnostics) -> Flow {
    let reader = FlowReader(
      assembler: assembler, defaultConfig: defaultConfig, configOfCommand: configOfCommand,
      needsCheck: needsCheck)
    var flow = try reader.read(source)
    flow.makeFake = fake
    flow.factory.log = log
    flow.factory.logsActions = logsActions
    return flow
  }

  /// Plays a flow to its end or its first failure.
  func play(
    _ flow: Flow, at venue: (any Venue)? = nil, watchers: [any UpdateWatcher] = [],
    onProgress: @escaping (FlowProgress) -> Void = { _ in }
  ) throws -> FlowOutcome {
    var outcome = FlowOutcome()
    if venue != nil, flow.size == nil {
      let place = flow.diagnostic("", at: flow.entries["screen"]?.location).position
      (outcome.skips, outcome.isSkipped) = (["\(place): skipped: the flow has no screen"], true)
      return outcome
    }
    log?("running \(flow.path)")
    var flow = flow
    do { flow = try flow.withOwnFixtures() } catch { outcome.report = error }
    guard outcome.report == nil else { return outcome }
    try venue?.prepare()
    let timeline = keepsTimelines ? TimelineRecorder(flow) { onProgress(.timeline($0)) } : nil
    let live = try flow.live.isEmpty ? nil : makeLiveWorld(flow.factory)
    defer { live?.shutDown() }
    var options = FlowDriver.Options()
    options.liveHandlers = live?.handlers.merging(handlers) ?? handlers
    (options.updatesSnapshots, options.limits, options.watchers) = (updatesSnapshots, limits, watchers)
    let start = ContinuousClock.now
    do {
      let driver = try FlowDriver(starting: flow, options: options, at: venue, timeline: timeline)
      defer {
        (outcome.writtenSnapshots, outcome.notes, outcome.skips) = (
          driver.snapshots.written, driver.notes, driver.skips
        )
      }
      for index in 0...flow.steps.count {
        onProgress(.step(index))
        timeline?.begin(step: index, in: driver)
        if index < flow.steps.count { try driver.perform(flow.steps[index]) }
      }
      try driver.watchPrograms()
      try driver.verifyNames(afterRun: true)
      try driver.finish()
      outcome.isSkipped = driver.hasLostItsWay || !driver.hasChecked && !driver.skips.isEmpty
    } catch {
      outcome.report = error
    }
    outcome.duration = start.duration(to: .now)
    return outcome
  }
}
