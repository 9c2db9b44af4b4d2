import FacetWorkspace

/// What a client may call.
enum Method: String, CaseIterable {
  case send, event, get, subscribe, unsubscribe, initialize, open, close, snapshot, describe, samples, ping
  case item, trace
  // For a client that shows a viewer to a person.
  case show, key, focus, page, command, action, notice

  /// Whether its answer makes sense only after every earlier change, so that none may be held back past it.
  var needsChangesFirst: Bool {
    self == .get || self == .subscribe || self == .unsubscribe || self == .close || self == .show
  }

  /// Whether it may change what an action reads, and so must wait for an earlier action that has yet to.
  var isInput: Bool { [.send, .event, .key, .focus, .page, .command, .action].contains(self) }
}

// The methods that need only a viewer, and nothing of its connection.
extension Viewer {
  static let protocolVersion = 1
  private static let sampleLimit = 1_000

  func feature(in params: Params) throws(FacetError) -> Pane {
    try feature(params.string("feature"))
  }

  /// The result of `initialize`.
  package var outline: Value {
    let features = features.map { feature -> Value in
      ["id": .string(feature.id), "plugin": .string(feature.plugin.id), "title": .string(feature.title)]
    }
    return [
      "protocol": .int(Self.protocolVersion), "features": .array(features),
      "pages": .array(pages.map(describe)),
    ]
  }

  private func describe(_ page: WorkspacePage) -> Value {
    var members: Value.Object = ["title": .string(masking(page.title)), "layout": page.layout.value]
    if !page.bar.isEmpty { members["bar"] = .array(page.bar.map(Value.string)) }
    if page.isHidden { members["hidden"] = true }
    return .object(members)
  }

  func send(_ params: Params, to feature: Pane) throws(FacetError) -> EventTask {
    let action = try params.string("action")
    var arguments = try params.object("args") ?? Value.Object()
    if let texts = try params.object("text") { try feature.add(texts, to: &arguments, of: action) }
    return try feature.send(action, arguments: arguments, row: params["row"].map { $0.string ?? $0.json })
  }

  func open(_ params: Params, willStart: (_ id: String) -> Void) throws(FacetError) -> Pane {
    let snapshot: Snapshot?
    do {
      snapshot = try params["snapshot"]?.decoded()
    } catch {
      throw FacetError(.invalid, "'snapshot' must be as the method 'snapshot' gave it: \(error)")
    }
    let given = params["key"] == nil ? params["snapshot"]?["key"]?.string : try params.string("key")
    let name = params["feature"] == nil ? nil : try params.string("feature")
    if let name, !name.isFeatureID {
      throw FacetError(
        .invalid, "\(name.quoted) cannot be an id; start with a letter, then use letters, digits, '_' and '-'"
      )
    }
    return try open(
      plugin: params.string("plugin"), settings: params.object("settings") ?? [:], snapshot: snapshot,
      as: name,
      key: given.map(LastingKey.init) ?? LastingKey(), willStart: willStart)
  }

  func samples(_ params: Params) throws(FacetError) -> Value {
    let (feature, count) = (try feature(in: params), try params.int("count") ?? 10)
    guard (0...Self.sampleLimit).contains(count) else {
      throw FacetError(.invalid, "'count' must be from 0 to \(Self.sampleLimit), not \(count)")
    }
    do {
      return .array(
        try feature.plugin.previews(settings: feature.entry.settings, count: count).map(\.state))
    } catch {
      throw FacetError(error)
    }
  }
}

extension Pane {
  /// Reads arguments as a person typed them, each by its type. Undeclared ones are JSON, or else text.
  fileprivate func add(_ texts: Value.Object, to arguments: inout Value.Object, of action: String)
    throws(FacetError)
  {
    // Sending explains an unknown action.
    guard publicActions.contains(where: { $0.name == action }) else { return }
    let known = self.arguments(of: action)
    for (name, value) in texts {
      guard let text = value.string else {
        throw FacetError(.invalid, "'text.\(name.printable)' must be a string, not \(value.summary)")
      }
      guard let argument = known.map({ $0.first { $0.name == name } }) ?? Argument(name: name, form: .any)
      else {
        let hint = name.suggestion(from: known?.map(\.name) ?? [])
        throw FacetError(.invalid, "unknown argument \(name.quoted) for \(action.quoted)\(hint)")
      }
      arguments[name] = argument.value(from: text)
    }
  }
}

extension String {
  fileprivate var isFeatureID: Bool {
    first?.isLetter == true && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-".contains($0)) }
  }
}

extension WorkspacePage.Layout {
  var value: Value {
    var members: Value.Object =
      feature.map { ["feature": .string($0)] } ?? [kind: .array(children.map(\.value))]
    if let size { members["size"] = .int(size) } else { members["weight"] = .double(weight) }
    return .object(members)
  }
}
