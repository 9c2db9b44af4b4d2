import FacetValues

extension [Setting] {
  /// The settings as a manifest declares them, less any secret's default.
  package var declarations: Value {
    let members = map { setting -> (String, Value) in
      var members = setting.type.declaration
      members["default"] = setting.isSecret ? nil : setting.defaultValue.map(setting.type.written)
      members["min"] = setting.minimum.map(setting.type.written)
      members["max"] = setting.maximum.map(setting.type.written)
      members["required"] = .bool(setting.isRequired)
      members["secret"] = .bool(setting.isSecret)
      members["verbatim"] = .bool(setting.isVerbatim)
      members["instead_of"] = setting.alternative.map(Value.string)
      members["help"] = .string(setting.help)
      return (setting.name, .object(members))
    }
    return .object(Value.Object(members))
  }
}

extension SettingType {
  /// The type as a manifest declares it.
  package var declaration: Value.Object {
    switch self {
    case .enumeration(let values): ["type": "enum", "values": .array(values.map(Value.string))]
    case .list(let item): ["type": "list", "items": .object(item.declaration)]
    case .map(let item): ["type": "map", "items": .object(item.declaration)]
    case .object(let fields): ["type": "object", "fields": fields.declarations]
    default: ["type": .string(summary)]
    }
  }
}
