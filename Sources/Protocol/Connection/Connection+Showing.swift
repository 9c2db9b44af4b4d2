// The methods of a client that shows a viewer to a person.
extension Connection {
  /// Starts telling the client all that there is to draw around the features' views.
  func show(_ session: Session, _ params: Params) throws(FacetError) -> Value {
    let viewer = session.viewer
    if params["resume"] != nil { viewer.resume(as: String(try params.string("resume").prefix(64))) }
    if !exchange(&viewer.isShown, with: true), !viewer.onlyLooks,
      !session.calls.capabilities.contains(HostApp.Copy.capability)
    {
      passRequests(of: viewer)
    }
    if params["address"] != nil { viewer.open(address: try params.string("address")) }
    viewer.recordPage()
    _ = session.subscriptions.noteChanges()
    let feed = ViewerFeed(of: viewer, messageLimit: role.messageLimit)
    session.subscriptions.feed = feed
    return feed.value
  }

  /// Does what a person did, other than to a feature's control.
  func steer(_ viewer: Viewer, by method: Method, _ params: Params) throws(FacetError) {
    defer { viewer.recordPage() }
    switch method {
    case .key:
      if let place = try params.object("focus") {
        // A `y` for a question that has gone must not run the action that the key has in the pane behind.
        if let id = place["overlay"]?.int, id != viewer.overlay?.id { return }
        try focus(viewer, Params(.object(place)))
      }
      try viewer.press(
        params.string("key"), typedAt: params.int("moment"), isRepeat: params.bool("repeat") ?? false)
    case .focus: try focus(viewer, params)
    case .page where params["address"] != nil: viewer.open(address: try params.string("address"))
    case .page where params["back"] != nil: viewer.goBack(steps: try params.int("back") ?? 1)
    case .page:
      if let index = params["page"]?.int {
        viewer.show(page: index)
      } else {
        try viewer.show(page: params.string("page"))
      }
    case .command: try viewer.perform(params.string("name"))
    case .action:
      let (name, feature) = (try params.string("action"), try feature(in: params, of: viewer))
      guard try params.int("moment") ?? viewer.moment >= viewer.moment else {
        throw FacetError(.notFound, "nothing was done, as the page has changed since")
      }
      guard params["row"] != nil else { return try viewer.start(name, of: feature) }
      try viewer.start(name, of: feature, at: params.string("row"))
    case .notice where params["open"] == true:
      let id = try params.int("id")
      viewer.notices.first { $0.id == id }.map(viewer.open)
    case .notice: viewer.dismissNotices(id: try params.int("id"))
    default:
      guard let overlay = viewer.overlay, overlay.id == (try params.int("overlay")) else {
        throw FacetError(.notFound, "nothing was done, as that overlay has closed")
      }
      try overlay.dispatch(event(in: params, for: overlay))
    }
  }

  /// A browser cannot name the instances that other clients have opened.
  func feature(in params: Params, of viewer: Viewer) throws(FacetError) -> Pane {
    let feature = try viewer.feature(in: params)
    guard role.methods == nil || viewer.features.contains(where: { $0 === feature }) else {
      throw FacetError(.notFound, "unknown feature \(feature.id.quoted)")
    }
    return feature
  }

  func event(in params: Params, for source: some NodeSource) throws(FacetError) -> Node.Event {
    let event = try params.event(for: source)
    if event.kind == .window, let limit = role.windowLimit, try event.value.window.count > limit {
      throw FacetError(.tooLarge, "a window holds at most \(limit) rows")
    }
    return event
  }

  /// What it says of an overlay that has closed, or of a page that it has left, is out of date, and so is ignored.
  private func focus(_ viewer: Viewer, _ params: Params) throws(FacetError) {
    let node = params["node"]?.string
    if let id = try params.int("overlay") {
      if viewer.overlay?.id == id { viewer.overlay?.focusedNode = node }
    } else if case let feature = try feature(in: params, of: viewer),
      viewer.visibleFeatures.contains(where: { $0 === feature })
    {
      viewer.focus(feature, node: node)
    }
  }

  /// They are answered here, as a browser is never trusted with an answer.
  private func passRequests(of viewer: Viewer) {
    viewer.answer(HostApp.Copy.self) { [weak self] request, _ in
      self?.notify("copy", ["text": .string(request.text)])
      return Done()
    }
    viewer.answer(HostApp.Open.self) { [weak self] request, _ in
      self?.notify("open", ["url": .string(try request.checkedURL())])
      return Done()
    }
    // Left unanswered, these would take over a terminal at which somebody else may sit.
    func refuse<Asked: Request>(_ type: Asked.Type, _ deed: String) {
      viewer.answer(type) { _, _ in throw FacetError(.unavailable, "only a terminal can \(deed)") }
    }
    refuse(HostApp.Run.self, "be lent to a program")
    refuse(HostApp.Edit.self, "open your editor")
    refuse(HostApp.EditText.self, "open your editor")
  }
}
