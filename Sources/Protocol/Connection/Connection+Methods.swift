// What each method does, once its turn has come.
extension Connection {
  /// How long `wait` on `get` or `ping` waits for the workspace to come to rest.
  private static let restTimeout = Duration.seconds(10)

  /// The capabilities that the client will answer, from the params of `initialize`.
  static func handles(in params: Params) throws(FacetError) -> Set<String>? {
    if let version = try params.int("protocol"), version != Viewer.protocolVersion {
      throw FacetError(
        .invalid, "protocol \(version) is not supported; this is protocol \(Viewer.protocolVersion)")
    }
    return try params.strings("handles").map(Set.init)
  }

  /// Where the client asks to sit, in the params of `initialize`.
  static func seat(in params: Params) throws(FacetError) -> Workspace.Seat? {
    switch params["viewer"] {
    case nil: nil
    case "own": .own
    case "first": .besideFirst
    case let other?: throw FacetError(.invalid, "'viewer' must be 'own' or 'first', not \(other.summary)")
    }
  }

  /// Returns the answer, or `nil` if it has seen to that itself.
  func perform(_ method: Method, _ params: Params, of request: Incoming, in session: Session)
    throws(FacetError)
    -> Response?
  {
    let viewer = session.viewer
    switch method {
    case .show: return .success(try show(session, params))
    case .event where params["overlay"] != nil, .focus, .page, .notice: try steer(viewer, by: method, params)
    case .key, .command, .action:
      try steer(viewer, by: method, params)
      line.awaitOutcome(of: request)
      answerPressedKeys(in: session)
      return nil
    case .send, .event:
      let feature = try feature(in: params, of: viewer)
      let waits = try method == .send ? params.bool("wait") == true : false
      if waits { try checkRoomToWait() }
      let task =
        try method == .send
        ? viewer.send(params, to: feature) : feature.deliver(event(in: params, for: feature))
      let isForwarded =
        feature.isProcessPlugin && params["action"]?.string.flatMap(feature.configAction) == nil
      if isForwarded {
        backlogs.awaitAnswer(to: request, task: task, from: feature)
      } else {
        follow(method == .send ? task : .done, of: feature.id, for: request, waits: waits)
      }
      return nil
    case .get, .ping:
      let feature = try method == .ping && params["feature"] == nil ? nil : viewer.feature(in: params)
      if try params.bool("wait") == true, !request.hasWaited, !host.isAtRest {
        try checkRoomToWait()
        awaitingRest.append((request, .now + Self.restTimeout))
        return nil
      }
      guard method == .get, let feature else { return .success([:]) }
      // A subscriber is told exactly what its patches add up to, though a timer may have ticked since.
      let known = session.subscriptions[feature.id]?.known
      let state = if let state = known?.state { state } else { try feature.state }
      return .success(["state": state, "view": (known?.view ?? feature.root).value])
    case .subscribe:
      let feature = try feature(in: params, of: viewer)
      let wants = Subscriber.Wants(
        state: try params.bool("state") ?? true && role.methods == nil, view: try params.bool("view") ?? true,
        snapshot: try params.bool("snapshot") ?? false && role.methods == nil)
      return .subscription(session.subscriptions.add(feature, wants: wants))
    case .unsubscribe: session.subscriptions.remove(try viewer.feature(in: params).id)
    case .initialize: return try initialize(params, session)
    case .open:
      if let limit = role.instanceLimit, viewer.openedFeatures.count >= limit {
        throw FacetError(.tooLarge, "a client may have at most \(limit) instances open")
      }
      return .success(["feature": .string(try viewer.open(params, willStart: session.calls.adopt).id)])
    case .close:
      let feature = try viewer.feature(in: params)
      guard role.ownsRun || viewer.openedFeatures.contains(where: { $0 === feature }) else {
        throw FacetError(.denied, "\(feature.id.quoted) is not an instance that this client has opened")
      }
      try viewer.close(feature.id)
      session.calls.disown(feature.id)
      session.subscriptions.remove(feature.id)
    case .snapshot:
      return .success(["snapshot": try viewer.feature(in: params).snapshotWithKey])
    case .describe:
      let feature = try viewer.feature(in: params)
      return .success(try PluginInterface(feature.plugin, added: feature.entry.actions).jsonSchemas)
    case .samples: return .success(try viewer.samples(params))
    case .item:
      guard let id = try params.int("id") else { throw FacetError(.invalid, "'id' is missing from 'params'") }
      session.calls.deliver(item: params["value"] ?? .null, to: id)
    case .trace: session.traceFeed = session.traceFeed ?? TraceFeed(viewer.workspace.trace, wake: host.wake)
    }
    return .success([:])
  }

  private func initialize(_ params: Params, _ session: Session) throws(FacetError) -> Response {
    guard try Self.handles(in: params) ?? session.calls.capabilities == session.calls.capabilities,
      try Self.seat(in: params) ?? session.seat == session.seat
    else {
      let cause =
        "the features have started, so 'handles' and 'viewer' cannot change; make 'initialize' the first message"
      return .result(.failure(RPCError(.invalidRequest, FacetError(.invalid, cause))))
    }
    return .success(session.viewer.outline)
  }

  private func checkRoomToWait() throws(FacetError) {
    guard let limit = role.waitingLimit, unsettled.count + awaitingRest.count >= limit else { return }
    throw FacetError(.tooLarge, "a client may have at most \(limit) requests that wait")
  }
}
