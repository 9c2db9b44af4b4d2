import FacetConfig
import FacetFlows

/// Writes a run as a flow while it happens, so that the file can be played whenever the run ends.
package final class FlowRecorder: Journal {
  private let recording: Locked<Recording>
  private let configuration: Configuration
  private let seed = UInt64.random(in: 0..<1_000_000_000)
  private let start: Date
  private let timing = Locked<(clock: TrackingClock, pacer: Pacer?)?>(nil)

  /// Creates the file, and makes the factory report to the recorder. `config` is what the factory came from.
  package init(path: String, config: Config, factory: inout WorkspaceFactory) throws(FacetError) {
    // Read back from its text, so that the run and its replay agree to the last digit.
    let time = Date().formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
    start = Date(moment: time) ?? Date()
    configuration = factory.configuration
    let mask = SecretMask(configuration.secrets)
    let header = RecordingHeader(
      name: "Recorded with \(factory.name)", config: try RecordedConfig(config, factory: factory, mask: mask),
      time: time, seed: seed, page: factory.startPage)
    recording = Locked(try Recording(file: RecordingFile(path: path), header: header, mask: mask))
    factory.stateStore = factory.stateStore.map { store in
      TrackingStateStore(store: store) { [recording] id, snapshot in
        recording.withLock { $0.restore(id, from: snapshot) }
      }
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
    let requests = RequestRecorder(recording: recording, clock: clock, pacer: pacer)
    options.interceptors.insert({ try await requests.intercept($0, next: $1) }, at: 0)
  }

  package func begin(_ workspace: Workspace) {
    let secrets = workspace.secureTexts
    recording.withLock { $0.begin(hiding: secrets) }
    do { try pacer?.start() } catch { recording.withLock { $0.stop(error) } }
  }

  package func willAct(on entry: JournalEntry, in workspace: Workspace) {
    pacer?.takeTurn()
    guard let clock, isSameConfig(in: workspace) else { return }
    let isSecret = workspace.isSecret(entry)
    recording.withLock { $0.propose(entry, isSecret: isSecret, at: clock.mark) }
  }

  package func didAct(in workspace: Workspace, wasRefused: Bool) {
    defer { pacer?.endTurn() }
    // Before any effect runs, as one may send the secret somewhere.
    if recording.withLock({ $0.mayHaveNewSecret }) {
      let secrets = workspace.secureTexts
      recording.withLock { $0.mask.add(typed: secrets) }
    }
    pacer?.settle()
    let sleepers = clock?.sleepers ?? []
    recording.withLock { wasRefused ? $0.steps.withdraw() : $0.steps.accept(sleepers: sleepers) }
  }

  package func noteEnding(screen: [String], status: Int32?) {
    recording.withLock {
      $0.finalChecks.screen = screen
      $0.finalChecks.status = status.map(Int.init)
    }
  }

  package func conclude(_ workspace: Workspace) {
    pacer?.takeTurn(catchingUp: false)
    defer { pacer?.endTurn() }
    guard isSameConfig(in: workspace) else { return }
    let (finalChecks, mask) = recording.withLock { ($0.finalChecks, $0.mask) }
    let checks = finalChecks.checks(of: workspace, mask: mask)
    recording.withLock { $0.end(with: checks) }
  }

  private var clock: TrackingClock? { timing.current?.clock }
  private var pacer: Pacer? { timing.current?.pacer }

  /// A flow has one config, so a recording cannot go on past a reload.
  private func isSameConfig(in workspace: Workspace) -> Bool {
    guard workspace.configuration != configuration else { return true }
    recording.withLock { $0.stop(FacetError(.failed, "the config was changed")) }
    return false
  }
}
