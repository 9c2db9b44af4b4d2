extension Schema {
  package init(_ setting: Setting, in owner: TypeName) {
    self.init(setting.type, name: owner + [setting.name])
  }

  package init(_ type: SettingType, name: TypeName) {
    switch type {
    case .string, .path, .url, .header, .sql, .database: self = .string
    case .int: self = .integer(bits: 64, isSigned: true)
    case .number: self = .number
    case .bool: self = .bool
    case .duration: self = .duration
    case .command, .any: self = .any
    case .enumeration(let choices): self = .choice(name, choices.map(Value.string))
    case .list(let element): self = .array(Schema(element, name: name + ["Item"]))
    case .map(let element): self = .map(Schema(element, name: name + ["Item"]))
    case .object(let settings):
      self = .object(name, settings.map { Field($0, in: name) })
    }
  }
}

extension Schema.Field {
  /// A setting that need not be given is optional, whether or not it has a default.
  package init(_ setting: Setting, in owner: Schema.TypeName) {
    let schema = Schema(setting, in: owner)
    self.init(name: setting.name, schema: setting.isRequired ? schema : .optional(schema))
  }
}

extension Manifest.Action {
  /// The arguments that it declares, as the fields of a Swift action's case would be.
  package var parameters: [Schema.Field]? { arguments?.map { Schema.Field($0, in: [name]) } }
}
