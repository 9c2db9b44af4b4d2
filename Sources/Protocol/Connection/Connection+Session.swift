extension Connection {
  /// What a client has from its first request on. Releasing it takes its viewer out of the workspace.
  final class Session {
    let viewer: Viewer
    let subscriptions: Subscriptions
    let calls: ClientCalls
    let seat: Workspace.Seat
    var traceFeed: TraceFeed?
    private let claim: ListenerToken

    /// Starts the features, if no other viewer has.
    init(on host: WorkspaceHost, calls: ClientCalls, seat: Workspace.Seat, role: Role) throws(FacetError) {
      (self.calls, self.seat) = (calls, seat)
      // Before they start, as they may make requests at once.
      claim = host.interceptors.add(calls.responder)
      viewer = try host.makeViewer(seat, for: role.person)
      (viewer.isShown, viewer.ownsRun) = (false, role.ownsRun)
      subscriptions = Subscriptions(to: viewer)
      guard calls.capabilities.contains(HostApp.Notify.capability) else { return }
      viewer.answer(HostApp.Notify.self) { request, feature in
        try calls.tell(request, from: feature)
        return Done()
      }
    }

    deinit { claim.cancel() }
  }
}
