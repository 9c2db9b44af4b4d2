import FacetWorkspace

/// Requests that wait for a process plugin. Its own stay in order, and no other feature's are held up.
final class Backlogs {
  private final class Backlog {
    let feature: String
    var remote: any FeatureRunner
    /// The request that the program is working on.
    var forwarded: (request: Incoming, task: EventTask)?
    var waiting: ArraySlice<Incoming> = []

    init(feature: String, remote: any FeatureRunner) {
      self.feature = feature
      self.remote = remote
    }
  }

  private var backlogs: [Backlog] = []

  var isEmpty: Bool { backlogs.isEmpty }

  /// The most requests that wait for one program.
  var longest: Int { backlogs.isEmpty ? 0 : backlogs.map(\.waiting.count).max() ?? 0 }

  /// Keeps a request whose feature is a program with work to do, and returns whether it did.
  func hold(_ request: Incoming, ifBusyIn viewer: Viewer) -> Bool {
    guard viewer.workspace.hasProcessPlugins else { return false }
    guard let id = request.params["feature"]?.string else { return holdBehindInput(request) }
    guard let feature = try? viewer.feature(id),
      feature.running.isBusy || backlogs.contains(where: { $0.feature == id })
    else { return false }
    backlog(of: id, feature.running).waiting.append(request)
    return true
  }

  func awaitAnswer(to request: Incoming, task: EventTask, from feature: Pane) {
    backlog(of: feature.id, feature.running).forwarded = (request, task)
  }

  /// Passes on the answers that have come, and starts the requests whose turn it is.
  func advance(perform: (Incoming) -> Void, answer: (_ feature: String, Incoming, EventTask) -> Void) {
    for backlog in backlogs {
      while !backlog.remote.isBusy {
        if let (request, task) = backlog.forwarded.take() { answer(backlog.feature, request, task) }
        guard let next = backlog.waiting.popFirst() else { break }
        perform(next)
      }
    }
    backlogs.removeAll { $0.forwarded == nil && $0.waiting.isEmpty }
  }

  /// Gives up on the programs, and returns the requests that are left unanswered, each feature's in order.
  func abandon() -> [Incoming] {
    exchange(&backlogs, with: []).flatMap { ($0.forwarded.map { [$0.request] } ?? []) + $0.waiting }
  }

  /// A key must not overtake the move of the cursor before it, or its action would take the wrong row.
  private func holdBehindInput(_ request: Incoming) -> Bool {
    func isInput(_ request: Incoming) -> Bool { Method(rawValue: request.method)?.isInput == true }
    let focused = request.params["focus"]?["feature"]?.string
    guard isInput(request),
      let backlog = backlogs.first(where: {
        $0.feature == focused ?? $0.feature && $0.waiting.contains(where: isInput)
      })
    else { return false }
    backlog.waiting.append(request)
    return true
  }

  private func backlog(of feature: String, _ remote: any FeatureRunner) -> Backlog {
    if let backlog = backlogs.first(where: { $0.feature == feature }) {
      // A reload may have started it again.
      backlog.remote = remote
      return backlog
    }
    let backlog = Backlog(feature: feature, remote: remote)
    backlogs.append(backlog)
    return backlog
  }
}
