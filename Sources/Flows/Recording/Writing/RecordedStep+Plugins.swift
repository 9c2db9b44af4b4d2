import FacetConfig
import FacetProtocol
import FacetWorkspace

extension RecordedStep {
  /// The step for what a plugin's program did. `setAside` may put a render in a file, and then returns its name.
  init(
    _ event: PluginEvent, of feature: String, mask: SecretMask,
    setAside: (Value) throws(FacetError) -> String?
  ) throws(FacetError) {
    var fields: Value.Object = ["feature": .string(feature)]
    switch event {
    case .rendered(let state, let view):
      var render = Value.Object()
      (render["state"], render["view"]) = (state.map { mask.maskedEcho($0) }, view.map(mask.maskedNode))
      if let name = try setAside(.object(render)) { render = ["file": .string(name)] }
      for (key, value) in render { fields[key] = value }
    case .answered(let call, let result):
      var name = call.object
      name?["target"] = call["target"]?.string.map { .string(mask.maskedID($0)) }
      fields["answers"] = name.map(Value.object) ?? call
      switch result {
      case .success(let reply): fields["reply"] = reply.map(mask.masked)
      case .failure(let error): fields["error"] = mask.masked(error)
      }
    case .ordered(let method, let params): fields["notifies"] = [method: mask.masked(params)]
    case .failed(let reason, let errorLines):
      fields["fails"] = .string(mask.masked(reason))
      if !errorLines.isEmpty { fields["stderr"] = .array(errorLines.map { .string(mask.masked($0)) }) }
    }
    self = .step("plugin", .object(fields))
  }

  /// One step for a render and the answer that follows it.
  static func joining(render: Value.Object, answer: Value.Object) -> RecordedStep? {
    guard render["feature"] == answer["feature"], render["answers"] == nil, render["fails"] == nil,
      render["notifies"] == nil,
      answer["answers"] != nil
    else { return nil }
    var fields = answer
    for (key, value) in render { fields[key] = value }
    return .step("plugin", .object(fields))
  }
}

extension SecretMask {
  /// Masks a node's props and id, but not the names that make it a node.
  fileprivate func maskedNode(_ value: Value) -> Value {
    var node = Value.Object()
    node["id"] = value["id"]?.string.map { .string(maskedID($0)) }
    node["kind"] = value["kind"]
    node["props"] = value["props"]?.object.map {
      .object(Value.Object($0.map { ($0.key, maskedEcho($0.value)) }))
    }
    node["children"] = value["children"]?.array.map { .array($0.map(maskedNode)) }
    return .object(node)
  }
}

extension Value {
  /// What the secure fields of a view hold, as a program wrote it.
  var secureTexts: [String] {
    let own = self["props"]?["secure"] == true ? self["props"]?["text"]?.string : nil
    return (own.map { [$0] } ?? []) + (self["children"]?.array ?? []).flatMap(\.secureTexts)
  }
}

extension Manifest {
  /// What a replay needs of a process plugin's manifest. No program reads the settings, so they need no types.
  var recorded: Value {
    var fields: Value.Object = ["id": .string(id), "name": .string(name)]
    if persists { fields["persist"] = true }
    if !capabilities.isEmpty { fields["capabilities"] = .array(capabilities.map(Value.string)) }
    if !settings.isEmpty { fields["settings"] = .object(Value.Object(settings.map { ($0.name, "any") })) }
    if !actions.isEmpty { fields["actions"] = .object(Value.Object(actions.map { ($0.name, $0.recorded) })) }
    return .object(fields)
  }
}

extension Manifest.Action {
  fileprivate var recorded: Value {
    var fields = Value.Object()
    if !keys.isEmpty { fields["keys"] = .array(keys.map { .string($0.description) }) }
    if !help.isEmpty { fields["help"] = .string(help) }
    if returns != nil { fields["returns"] = "any" }
    if repeats { fields["repeats"] = true }
    // They decide whether its key opens a form.
    fields["args"] = arguments?.declarations
    return .object(fields)
  }
}
