import FacetWire
import FacetWorkspace

/// What a client may call.
enum Method: String, CaseIterable {
  case send, event, get, subscribe, unsubscribe, initialize, open, close, snapshot, describe, samples, ping,
    item

  /// Whether its answer makes sense only after every earlier change, so that none may be held back past it.
  var needsChangesFirst: Bool { self == .get || self == .subscribe || self == .unsubscribe || self == .close }
}

extension Session {
  enum MethodOutcome {
    case done(Response)
    /// An action or an event was delivered, and started `task`.
    case delivered(to: String, task: EventTask, waits: Bool)
  }

  private static let sampleLimit = 1_000

  /// The capabilities that the client will answer, from the params of `initialize`.
  static func handles(in params: Params) throws(FacetError) -> Set<String>? {
    if let version = try params.int("protocol"), version != protocolVersion {
      throw FacetError(.invalid, "protocol \(version) is not supported; this is protocol \(protocolVersion)")
    }
    return try params.strings("handles").map(Set.init)
  }

  func perform(_ method: Method, _ params: Params) throws(FacetError) -> MethodOutcome {
    let result: Value
    switch method {
    case .send: return try send(params)
    case .event: return try event(params)
    case .subscribe:
      return .done(
        .subscription(subscribe(to: try feature(params), wantsView: try params.bool("view") ?? true)))
    case .initialize: return .done(try initialize(params))
    case .get:
      let feature = try feature(params)
      // A subscriber is told exactly what its patches add up to, though a timer may have ticked since.
      let known = subscriber(to: feature.id)?.known
      let state = if let known { known.state } else { try feature.state }
      result = ["state": state, "view": (known?.view ?? feature.root).value]
    case .unsubscribe:
      unsubscribe(from: try feature(params).id)
      result = [:]
    case .open: result = ["feature": .string(try open(params).id)]
    case .close:
      try close(params.string("feature"))
      result = [:]
    case .snapshot: result = ["snapshot": try Value(encoding: feature(params).snapshot())]
    case .describe: result = try PluginInterface(feature(params).plugin).jsonSchemas
    case .samples: result = try samples(params)
    case .ping:
      if params["feature"] != nil { _ = try feature(params) }
      result = [:]
    case .item:
      guard let id = try params.int("id") else { throw FacetError(.invalid, "'id' is missing from 'params'") }
      calls.deliver(item: params["value"] ?? .null, to: id)
      result = [:]
    }
    return .done(.success(result))
  }

  private func feature(_ params: Params) throws(FacetError) -> MountedFeature {
    try workspace.feature(params.string("feature"))
  }

  private func initialize(_ params: Params) throws(FacetError) -> Response {
    guard try Self.handles(in: params) ?? handles == handles else {
      let cause = "the features have started, so 'handles' cannot change; make 'initialize' the first message"
      return .result(.failure(RPCError(.invalidRequest, FacetError(.invalid, cause))))
    }
    let features = workspace.features.map { feature -> Value in
      ["id": .string(feature.id), "plugin": .string(feature.plugin.id), "title": .string(feature.title)]
    }
    return .success([
      "protocol": .int(Self.protocolVersion), "features": .array(features),
      "pages": .array(workspace.pages.map { ["title": .string($0.title), "layout": $0.layout.value] }),
    ])
  }

  private func send(_ params: Params) throws(FacetError) -> MethodOutcome {
    let (feature, action) = (try feature(params), try params.string("action"))
    let (arguments, waits) = (try params.object("args") ?? Value.Object(), try params.bool("wait") ?? false)
    let task = try workspace.recording(.send(feature: feature.id, action: action, arguments: arguments)) {
      () throws(FacetError) in try feature.send(action, arguments: arguments)
    }
    return .delivered(to: feature.id, task: task, waits: waits)
  }

  private func event(_ params: Params) throws(FacetError) -> MethodOutcome {
    let feature = try feature(params)
    let event = Node.Event(
      Node.Event.Kind(rawValue: try params.string("type")), target: try params.string("target"),
      value: params["value"] ?? .null)
    let task = try workspace.recording(.event(feature: feature.id, event)) { () throws(FacetError) in
      try feature.running.dispatch(event)
    }
    return .delivered(to: feature.id, task: task, waits: false)
  }

  private func open(_ params: Params) throws(FacetError) -> MountedFeature {
    let snapshot: Snapshot?
    do {
      snapshot = try params["snapshot"]?.decoded()
    } catch {
      throw FacetError(.invalid, "'snapshot' must be as the method 'snapshot' gave it: \(error)")
    }
    let feature = try workspace.open(
      plugin: params.string("plugin"), settings: params.object("settings") ?? [:], snapshot: snapshot)
    adopt(feature)
    return feature
  }

  private func samples(_ params: Params) throws(FacetError) -> Value {
    let (feature, count) = (try feature(params), try params.int("count") ?? 10)
    guard (0...Self.sampleLimit).contains(count) else {
      throw FacetError(.invalid, "'count' must be from 0 to \(Self.sampleLimit), not \(count)")
    }
    do {
      return .array(
        try feature.plugin.reflection?.previews(feature.instance.settings, count).map(\.state) ?? [])
    } catch {
      throw FacetError(error)
    }
  }
}

extension WorkspacePage.Layout {
  fileprivate var value: Value {
    var members: Value.Object =
      feature.map { ["feature": .string($0)] } ?? [isRow ? "row" : "column": .array(children.map(\.value))]
    if let size { members["size"] = .int(size) } else { members["weight"] = .double(weight) }
    return .object(members)
  }
}
