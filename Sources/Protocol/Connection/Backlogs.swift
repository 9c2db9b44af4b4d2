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
    guard viewer.workspace.hasProcessPlugins, let id = request.params["feature"]?.string,
      let feature = try? viewer.feature(id),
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
