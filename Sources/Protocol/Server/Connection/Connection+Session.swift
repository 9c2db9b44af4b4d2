extension Connection {
  /// What a client has from its first request on. Releasing it takes its viewer out of the workspace.
  final class Session {
    let viewer: Viewer
    let subscriptions: Subscriptions
    let calls: ClientCalls
    var traceFeed: TraceFeed?
    var wantsReloads = false
    private let claim: ListenerToken

    /// Starts the features, if no other viewer has.
    init(on host: WorkspaceHost, calls: ClientCalls, onlyLooks: Bool) throws(FacetError) {
      self.calls = calls
      // Before they start, as they may make requests at once.
      claim = host.interceptors.add(calls.responder)
      let viewer = try host.makeViewer()
      viewer = onlyLooks ? viewer.workspace.makeViewer(onlyLooks: true) : viewer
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
