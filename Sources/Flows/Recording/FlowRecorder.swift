import FacetConfig
import FacetProtocol

/// Writes a run as a flow while it happens, so that the file can be played whenever the run ends.
package final class FlowRecorder: Journal {
  private let recording: Locked<Recording>
  private let configuration: Configuration
  private let seed = UInt64.random(in: 0..<1_000_000_000)
  private let start: Date
  private let timing = Locked<(clock: TrackingClock, pacer: Pacer?)?>(nil)
  private let processPlugins: [Manifest]
  /// Inputs and process plugins take turns. The first is that of the thread that starts the features.
  private let isTurnTaken = Condition(true)

  /// Creates the file, and makes the factory report to the recorder. `config` is what the factory came from.
  package init(path: String, config: ConfigFile, factory: inout WorkspaceFactory) throws(FacetError) {
    // Read back from its text, so that the run and its replay agree to the last digit.
    let time = Date().formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
    start = Date(moment: time) ?? Date()
    configuration = factory.configuration
    processPlugins = config.processPlugins
    let mask = SecretMask(configuration, environment: factory.environment)
    for instance in configuration.instances {
      mask.add(variablesNamedIn: try factory.plugin(instance.plugin).manifest.commands(in: instance.settings))
    }
    let header = RecordingHeader(
      name: "Recorded with \(factory.name)", config: try RecordedConfig(config, factory: factory, mask: mask),
      time: time, seed: seed, page: factory.startPage, processPlugins: processPlugins,
      usedPlugins: Set(configuration.instances.map(\.plugin)))
    recording = Locked(try Recording(file: RecordingFile(path: path), header: header, mask: mask))
    factory.stateStore = factory.stateStore.map { store in
      TrackingStateStore(store: store) { [recording] id, snapshot in
        recording.withLock { $0.restore(id.withoutDocument, from: snapshot) }
      }
    }
    factory.plugins = factory.plugins.map { plugin in
      processPlugins.first { $0.id == plugin.id }.map { Plugin(process: $0, observer: self) } ?? plugin
    }
    factory.journal = self
  }

  /// Lets go of the run's effects. Throws if the file holds only a part of the run.
  package func finish() throws(FacetError) {
    pacer?.stop()
    if let problem = recording.withLock({ $0.problem }) {
      throw FacetError(problem.code, "the recording ends early: \(problem)")
    }
  }

  package func prepare(_ options: inout Workspace.Options) {
    // A backend that runs the effects itself already does so as a flow does.
    let pacer =
      options.executor != nil
      ? nil : Pacer { [recording] time in recording.withLock { $0.write(upTo: time) } }
    let clock = TrackingClock(pacer?.clock ?? options.clock, start: start)
    timing.withLock { $0 = (clock, pacer) }
    options.clock = clock
    options.executor = options.executor ?? pacer?.executor
    options.seed = seed
    options.secrets = recording.withLock { $0.mask }
    let requests = RequestRecorder(recording: recording, clock: clock, pacer: pacer)
    options.interceptors.insert({ try await requests.intercept($0, next: $1) }, at: 0)
  }

  package func begin(_ viewer: Viewer) {
    let secrets = viewer.secureTexts
    recording.withLock { $0.begin(hiding: secrets) }
    do { try pacer?.start() } catch { recording.withLock { $0.stop(error) } }
    isTurnTaken.withLock { $0 = false }
  }

  package func willAct(on entry: JournalEntry, in viewer: Viewer) {
    takeTurn()
    guard let clock, isSameConfig(in: viewer) else { return }
    let isSecret = viewer.isSecret(entry)
    let member = Cast.Member(person: viewer.person, tabKey: viewer.tabKey)
    recording.withLock {
      $0.turn(to: member, at: clock.mark, sleepers: clock.sleepers)
      $0.propose(entry, isSecret: isSecret, at: clock.mark)
    }
  }

  package func didAct(in viewer: Viewer, wasRefused: Bool) {
    defer { endTurn() }
    // Before any effect runs, as one may send the secret somewhere.
    if recording.withLock({ $0.mayHaveNewSecret }) {
      let secrets = viewer.secureTexts
      recording.withLock { _ = $0.mask.add(typed: secrets) }
    }
    pacer?.settle()
    let sleepers = clock?.sleepers ?? []
    recording.withLock { wasRefused ? $0.steps.withdraw() : $0.steps.accept(sleepers: sleepers) }
  }

  package var isAtRest: Bool { pacer?.isIdle ?? true }

  package func noteEnding(screen: [String], status: Int32?) {
    recording.withLock {
      $0.finalChecks.screen = screen
      $0.finalChecks.status = status.map(Int.init)
    }
  }

  package func conclude(_ viewer: Viewer) {
    takeTurn(catchingUp: false)
    defer { endTurn() }
    guard isSameConfig(in: viewer) else { return }
    let (finalChecks, mask) = recording.withLock { ($0.finalChecks, $0.mask) }
    let checks = finalChecks.checks(of: viewer, mask: mask)
    recording.withLock { $0.end(with: checks) }
  }

  private var clock: TrackingClock? { timing.current?.clock }
  private var pacer: Pacer? { timing.current?.pacer }

  /// Returns false if `timeout` passes first.
  @discardableResult
  private func takeTurn(timeout: Duration? = nil, catchingUp: Bool = true) -> Bool {
    while isTurnTaken.withLock({ exchange(&$0, with: true) }) {
      guard isTurnTaken.wait(timeout: timeout, until: { !$0 }) else { return false }
    }
    pacer?.takeTurn(catchingUp: catchingUp)
    return true
  }

  /// A flow has one config, so a recording cannot go on past a reload.
  private func isSameConfig(in viewer: Viewer) -> Bool {
    let hasNewManifest = viewer.features.contains {
      $0.plugin.reflection == nil && !processPlugins.contains($0.manifest)
    }
    guard viewer.configuration != configuration || hasNewManifest else { return true }
    recording.withLock { $0.stop(FacetError(.failed, "the config was changed")) }
    return false
  }
}

extension FlowRecorder: PluginObserver {
  package func beginTurn(timeout: Duration) -> Bool { takeTurn(timeout: timeout) }

  package func record(_ events: [PluginEvent], of feature: String) {
    guard let clock else { return }
    let (mark, sleepers) = (clock.mark, clock.sleepers)
    recording.withLock { for event in events { $0.add(event, of: feature, at: mark, sleepers: sleepers) } }
  }

  package func endTurn() {
    pacer?.endTurn()
    isTurnTaken.withLock { $0 = false }
  }
}
