import FacetConfig

/// Reads the items of `steps`.
struct StepReader {
  static let checkNames = [
    "see", "not_see", "state", "holds", "snapshot", "requested", "in_flight", "exited",
  ]
  private static let names =
    [
      "press", "type", "paste", "tap", "click", "drag", "hover", "scroll", "mouse", "page", "resize", "send",
      "event", "open", "close", "plugin", "advance", "restart", "leave_dialog", "as",
    ] + checkNames
  /// The steps that need no value.
  private static var words: [String: Step.Kind] {
    ["restart": .restart, "leave_dialog": .leaveDialog, "exited": .check(.exited(status: nil, output: nil))]
  }

  let known: KnownNames
  let hasScreen: Bool

  func step(_ item: Field) -> Step? {
    guard let kind = item.isMapping ? kind(ofMapping: item) : kind(ofWord: item) else { return nil }
    var step = step(kind, at: item)
    step?.only = item.entry(named: "only").flatMap(medium)
    return step
  }

  func step(_ kind: Step.Kind, at item: Field) -> Step? {
    let step = Step(kind, at: item.node.location)
    return hasScreen || !step.needsScreen
      ? step : item.reject("this step needs a screen; remove 'screen: false'")
  }

  private func kind(ofWord item: Field) -> Step.Kind? {
    guard item.isScalar, !item.isNull else { return item.reject(expecting: "a step, such as 'press: enter'") }
    let word = item.string()?.prefix { $0 != ":" && $0 != " " }.lowercased() ?? ""
    guard Self.words[word] != nil || !Self.names.contains(word) else {
      return item.reject("\(word.quoted) needs a colon, a space and a value, as in '\(word): …'")
    }
    return item.choice(Self.names, noun: "step").flatMap { Self.words[$0] }
  }

  private func kind(ofMapping item: Field) -> Step.Kind? {
    guard let all = item.fields(Self.names + ["only"], noun: "step")?.all else { return nil }
    let fields = all.filter { $0.name != "only" }
    for extra in fields.dropFirst() {
      extra.reportAtKey("\(extra.subject) is another step, so it needs a '- ' of its own")
    }
    guard let field = fields.first else {
      return item.node.value.object?.count == all.count ? item.reject("this step is empty") : nil
    }
    switch field.name {
    case "send": return send(field)
    case "event": return event(field)
    case "open": return open(field)
    case "close": return known.feature(field).map { .close(id: $0) }
    case "as": return participant(field).map(Step.Kind.turn)
    case "plugin": return plugin(field)
    case "advance": return field.duration().map(Step.Kind.advance)
    case "restart", "leave_dialog":
      return field.isNull || field.node.value == true
        ? Self.words[field.name] : field.reject("\(field.subject) takes no value")
    case _ where Self.checkNames.contains(field.name): return check(field).map(Step.Kind.check)
    default: return gesture(field).map(Step.Kind.gesture)
    }
  }

  private func send(_ field: Field) -> Step.Kind? {
    guard let fields = field.fields(["feature", "action", "args", "row", "reply"]),
      let feature = known.feature(in: fields), let name = fields.require("action"),
      let action = known.action(name, of: feature)
    else { return nil }
    var arguments: Value.Object? = [:]
    if let parameters = known.parameters(of: action, in: feature) {
      arguments = Self.arguments(fields["args"], for: parameters, of: action, namedBy: name)
    } else if let given = fields["args"] {
      arguments = given.object()
    }
    let reply = fields["reply"]?.value()
    return arguments.map {
      .send(feature: feature, action: action, arguments: $0, row: fields["row"]?.string(), reply: reply)
    }
  }

  /// The declared type decides, as in a config: `title: 1984` is text.
  private static func arguments(
    _ field: Field?, for parameters: [Schema.Field], of action: String, namedBy name: Field
  ) -> Value.Object? {
    let given = field?.fields(parameters.map(\.name), noun: "argument", of: action)
    guard field == nil || given?.all.count == field?.node.value.object?.count ?? 0 else { return nil }
    var arguments = Value.Object()
    for parameter in parameters {
      if let argument = given?[parameter.name] {
        arguments[parameter.name] = value(argument, as: parameter.schema)
      } else if case .optional = parameter.schema {
        continue
      } else {
        name.report("\(action.quoted) needs the argument \(parameter.name.quoted) under 'args'")
      }
    }
    return arguments
  }

  private static func value(_ field: Field, as schema: Schema) -> Value? {
    switch schema {
    case .optional(let wrapped): field.isNull ? .null : value(field, as: wrapped)
    case .string: field.string().map(Value.string)
    case .bool: field.bool().map(Value.bool)
    case .number: field.number().map(Value.double)
    case .integer(_, isSigned: true): field.int().map(Value.int)
    case .duration where field.node.value.double == nil: field.duration().map { .double($0.inSeconds) }
    case .array(let element): field.list()?.readAll { value($0, as: element) }.map(Value.array)
    case .choice(_, let choices) where choices.allSatisfy({ $0.string != nil }):
      field.choice(choices.compactMap(\.string), noun: "choice").map(Value.string)
    default: field.value().flatMap { value in schema.slip(in: value).map { field.reject($0) } ?? value }
    }
  }

  private func event(_ field: Field) -> Step.Kind? {
    guard let fields = field.fields(["feature", "target", "type", "value", "row"]) else { return nil }
    let (feature, target) = (known.feature(in: fields), fields.require("target")?.string())
    guard let type = fields.require("type")?.string(), let feature, let target else { return nil }
    let event = Node.Event(
      Node.Event.Kind(rawValue: type), target: target, value: fields["value"]?.value() ?? .null,
      row: fields["row"]?.string())
    return .event(feature: feature, event)
  }

  private func open(_ field: Field) -> Step.Kind? {
    guard let fields = field.fields(["id", "plugin", "settings", "state", "version"]),
      let plugin = fields.require("plugin").flatMap(known.plugin),
      let id = fields.require("id").flatMap({ known.addFeature($0, plugin: plugin) })
    else { return nil }
    return .open(
      id: id, plugin: plugin, settings: fields["settings"]?.object() ?? [:], fields.snapshot(of: plugin))
  }
}
