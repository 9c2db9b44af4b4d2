import FacetKernel

extension ConfigAction {
  /// It as a config would have it. `mask` may change each text that is no reference.
  package func written(mask: (String) -> String = { $0 }) -> Value {
    let isVerbatim = kind == .run || kind == .exec
    var operand = self.operand.value.mapTexts {
      Template([.text($0)], in: isVerbatim ? .argument : .text).written(text: mask)
    }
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
    if !inputs.isEmpty { members["ask"] = inputs.declarations }
    return .object(members)
  }
}

extension Configuration.Instance {
  /// Whether its entry needs `references: true`.
  package var hasReferencesInLists: Bool { settingSlots.contains { $0.template.context == .argument } }
}

extension Value {
  fileprivate func mapTexts(_ transform: (String) -> String) -> Value {
    switch self {
    case .string(let text): .string(transform(text))
    case .array(let elements): .array(elements.map { $0.mapTexts(transform) })
    case .object(let members): .object(Object(members.map { ($0.key, $0.value.mapTexts(transform)) }))
    default: self
    }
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
    if isSecret { members["secret"] = true }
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
