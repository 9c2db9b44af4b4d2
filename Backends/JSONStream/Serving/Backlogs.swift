import FacetKernel
import FacetWire

/// Requests that wait for a process plugin. Its own stay in order, and no other feature's are held up.
final class Backlogs {
  private final class Backlog {
    let feature: String
    let remote: any RemoteFeature
    /// The request that the program is working on.
    var forwarded: Incoming?
    var waiting: ArraySlice<Incoming> = []

    init(feature: String, remote: any RemoteFeature) {
      self.feature = feature
      self.remote = remote
    }
  }

  private var backlogs: [Backlog] = []

  var isEmpty: Bool { backlogs.isEmpty }

  /// Whether reading should pause until the programs have caught up.
  var isFull: Bool { backlogs.contains { $0.waiting.count > 10_000 } }

  /// Keeps a request whose feature is a program with work to do, and returns whether it did.
  func hold(_ request: Incoming, ifBusy remotes: [String: any RemoteFeature]) -> Bool {
    guard !remotes.isEmpty, let feature = request.params["feature"]?.string, let remote = remotes[feature],
      remote.isBusy || backlogs.contains(where: { $0.feature == feature })
    else { return false }
    backlog(of: feature, remote).waiting.append(request)
    return true
  }

  func awaitAnswer(to request: Incoming, from remote: any RemoteFeature, feature: String) {
    backlog(of: feature, remote).forwarded = request
  }

  /// Passes on the answers that have come, and starts the requests whose turn it is.
  func advance(perform: (Incoming) -> Void, answer: (_ feature: String, Incoming, Response) -> Void) {
    for backlog in backlogs {
      while !backlog.remote.isBusy {
        if let request = backlog.forwarded.take() {
          switch backlog.remote.outcome {
          case .success(let reply): answer(backlog.feature, request, .reply(reply))
          case .failure(let error): answer(backlog.feature, request, .failure(error))
          }
        }
        guard let next = backlog.waiting.popFirst() else { break }
        perform(next)
      }
    }
    backlogs.removeAll { $0.forwarded == nil && $0.waiting.isEmpty }
  }

  /// Gives up on the programs, and returns the requests that are left unanswered, each feature's in order.
  func abandon() -> [Incoming] {
    exchange(&backlogs, with: []).flatMap { ($0.forwarded.map { [$0] } ?? []) + $0.waiting }
  }

  private func backlog(of feature: String, _ remote: any RemoteFeature) -> Backlog {
    if let backlog = backlogs.first(where: { $0.feature == feature }) { return backlog }
    let backlog = Backlog(feature: feature, remote: remote)
    backlogs.append(backlog)
    return backlog
  }
}
