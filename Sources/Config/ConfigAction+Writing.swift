import FacetKernel

extension ConfigAction {
  /// It as a config would have it. `mask` may change each text that is no reference.
  package func written(mask: (String) -> String = { $0 }) -> Value {
    let value = self.operand.value
    var operand =
      kind == .run || kind == .exec
      ? value.writtenAsCommand(mask: mask) : value.mapTexts { Template([.text($0)]).written(text: mask) }
    for slot in self.operand.slots {
      operand.set(.string(slot.template.written(text: mask)), at: slot.place[...])
    }
    var members: Value.Object = [kind.rawValue: operand]
    if !declaration.keys.isEmpty {
      members["keys"] = .array(declaration.keys.map { .string($0.description) })
    }
    if !declaration.help.isEmpty {
      members["help"] = .string(Template([.text(declaration.help)]).written(text: mask))
    }
    members["confirm"] = question.map { .string($0.written(text: mask)) }
    if showsOutput { members["output"] = "dialog" }
    members["timeout"] = timeout.map { .string($0.spelled) }
    if isConcurrent { members["concurrent"] = true }
    if !inputs.isEmpty { members["ask"] = inputs.declarations }
    return .object(members)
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
