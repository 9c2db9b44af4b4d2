/// A config's action at work, or lately done. It is the workspace's, and so outlives the viewer that started it.
/// Only the workspace's thread uses it.
final class Job {
  /// What makes two runs the same.
  struct Identity: Equatable {
    let feature: String
    let action: String
    let values: [Reference: String]
  }

  let number: Int
  let identity: Identity
  let action: ConfigAction
  let person: Person
  /// Its feature's title and its action's name, as they were when it started.
  let label: String
  /// What it acts on, with no secret.
  let subject: String
  /// As of the last ``catchUp()``.
  private(set) var status = JobModel.Status.running
  private let store: Store<JobModel>

  /// Starts it. `onChange` is called on any thread.
  init(
    _ work: JobModel.Work, as prepared: PreparedAction, number: Int, identity: Identity, subject: String,
    onChange: @escaping @Sendable () -> Void
  ) {
    (self.number, self.identity, self.subject) = (number, identity, subject)
    (action, person, label) = (prepared.action, prepared.scope.person, prepared.label)
    store = Store(
      JobModel(work: work, timeout: action.timeout, output: JobOutput()), state: nil,
      world: prepared.scope.workspace.router.makeWorld(forJobsOf: identity.feature, by: person))
    store.listen { _ in onChange() }
    _ = store.send(.start, from: prepared.viewer)
  }

  /// Its identity less the answers to its form, which a second try may have changed.
  var target: Identity {
    Identity(
      feature: identity.feature, action: identity.action,
      values: identity.values.filter { !action.isInput($0.key) })
  }

  var succeededParts: [Int] { store.state.succeededParts }
  var exitStatus: Int? { store.state.exitStatus }
  var failure: FacetError? { if case .failed(let error) = status { error } else { nil } }
  var output: JobOutput { store.model.output }
  var isRunning: Bool { status == .running }
  /// Whether it works in the background, has output, and is one that people are told about while it runs.
  var isListed: Bool { action.kind.isWork }

  var description: String { subject.isEmpty ? label : "\(label) (\(subject))" }

  /// How it stands, as a sentence.
  var summary: String {
    switch status {
    case .running: "Running."
    case .succeeded: "Done."
    case .failed(let error): error.code == .cancelled ? "Cancelled." : "Failed: \(error.message)"
    }
  }

  /// Returns whether it has ended since the last call.
  func catchUp() -> Bool { exchange(&status, with: store.state.status) != status }

  /// Ends its program, and that program's children.
  func cancel() { store.send(.ended(.failed(FacetError(.cancelled, "it was cancelled")))) }

  func stop() { store.stop() }
}
