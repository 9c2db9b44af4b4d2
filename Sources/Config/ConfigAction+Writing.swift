import FacetKernel

extension ConfigAction {
  /// It as a config would have it. `mask` may change each text that is no reference.
  package func written(mask: (String) -> String = { $0 }) -> Value {
    var members: Value.Object = [
      kind.rawValue: operand.written(asCommand: kind == .run || kind == .exec, mask: mask)
    ]
    if !declaration.keys.isEmpty {
      members["keys"] = .array(declaration.keys.map { .string($0.description) })
    }
    if !declaration.help.isEmpty {
      members["help"] = .string((help ?? Template([.text(declaration.help)])).written(text: mask))
    }
    members["confirm"] = question.map { .string($0.written(text: mask)) }
    if showsOutput { members["output"] = "dialog" }
    members["timeout"] = timeout.map { .string($0.spelled) }
    if isConcurrent { members["concurrent"] = true }
    if !inputs.isEmpty {
      members["ask"] = .object(Value.Object(inputs.map { ($0.name, $0.written(mask: mask)) }))
    }
    members["when"] = condition.map { .string($0.written) }
    members["allow"] = allowed.map { .array($0.map(Value.string)) }
    return .object(members)
  }
}

extension TemplatedValue {
  fileprivate func written(asCommand: Bool, mask: (String) -> String) -> Value {
    var written =
      asCommand
      ? value.writtenAsCommand(mask: mask) : value.mapTexts { Template([.text($0)]).written(text: mask) }
    for slot in slots { written.set(.string(slot.template.written(text: mask)), at: slot.place[...]) }
    return written
  }
}

extension ConfigAction.Input {
  fileprivate func written(mask: (String) -> String) -> Value {
    var members = setting.declaration.object ?? [:]
    if let prefill { (members["default"], members["required"]) = (.string(prefill.written(text: mask)), nil) }
    if mayBeEmpty != isEmptiable { members["required"] = .bool(!mayBeEmpty) }
    if let options { members["values"] = ["run": options.written(asCommand: true, mask: mask)] }
    (members["pattern"], members["lines"]) = (pattern.map(Value.string), lines.map(Value.int))
    return .object(members)
  }
}

extension ActionCondition {
  /// An included file's input is written as its value.
  fileprivate var written: String {
    func side(_ side: Comparison.Side) -> Comparison.Side {
      guard let reference = references.first(where: { $0.path == side.path }), let given = reference.given,
        let name = reference.path.firstName
      else { return side }
      return .literal((try? side.value(in: .object([name: given.shown]))) ?? .null)
    }
    return Comparison(side(comparison.left), comparison.relation, side(comparison.right)).text
  }
}

extension Value {
  /// A command with no references as a config would have it. `mask` may change each of its texts.
  package func writtenAsCommand(mask: (String) -> String) -> Value {
    mapTexts { Template([.text($0)], in: array == nil ? .shell : .argument).written(text: mask) }
  }
}

extension [Setting] {
  /// Them as a manifest would declare them.
  fileprivate var declarations: Value { .object(Value.Object(map { ($0.name, $0.declaration) })) }
}

extension Setting {
  fileprivate var declaration: Value {
    var members = type.declaration
    if !help.isEmpty { members["help"] = .string(help) }
    members["default"] = defaultValue.map { isSecret ? .string(.secretMask) : type.written($0) }
    if defaultValue == nil { members["required"] = .bool(isRequired) }
    if isSecret || Credentials.isSureName(name) { members["secret"] = .bool(isSecret) }
    members["min"] = minimum.map(type.written)
    members["max"] = maximum.map(type.written)
    members["instead_of"] = alternative.map(Value.string)
    return .object(members)
  }
}

extension SettingType {
  fileprivate var declaration: Value.Object {
    switch self {
    case .enumeration(let choices): ["type": "enum", "values": .array(choices.map(Value.string))]
    case .list(let item): ["type": "list", "items": .object(item.declaration)]
    case .map(let item): ["type": "map", "items": .object(item.declaration)]
    case .object(let fields): ["type": "object", "fields": fields.declarations]
    default: ["type": .string(summary)]
    }
  }
}
