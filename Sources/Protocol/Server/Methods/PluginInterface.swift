import FacetUI

/// What a client can know of a plugin without starting it. `describe` and generated code both come from this.
package struct PluginInterface {
  package struct Action {
    package let name: String
    package let help: String
    /// Unknown for a process plugin.
    package let arguments: [Schema.Field]?
    package let reply: Schema?
  }

  package let manifest: Manifest
  package let settings: Schema
  package let state: Schema
  /// The public ones.
  package let actions: [Action]

  package init(_ plugin: Plugin) throws(FacetError) {
    manifest = try plugin.manifest
    settings = Schema(.object(manifest.settings), name: ["Settings"])
    state = plugin.reflection?.stateSchema() ?? .any
    let cases = plugin.reflection?.actions()
    actions = manifest.actions.map { action in
      Action(
        name: action.name, help: action.help,
        arguments: cases.map { $0.fields(of: action.name) ?? [] },
        reply: action.returns.map { Schema($0, name: [action.name, "Reply"]) })
    }
  }

  /// The result of `describe`.
  var jsonSchemas: Value {
    let arguments = actions.map { action in
      let schema = action.arguments.map { Schema.object([], $0) } ?? .map(.any)
      return (
        action.name,
        Self.annotated(schema.jsonSchema, help: action.help, ["returns": action.reply?.jsonSchema])
      )
    }
    var settings = settings.jsonSchema.object ?? [:]
    let properties = manifest.settings.map { setting in
      let notes: KeyValuePairs = [
        "default": setting.isSecret ? nil : setting.defaultValue, "minimum": setting.minimum,
        "maximum": setting.maximum,
      ]
      return (setting.name, Self.annotated(Schema(setting, in: []).jsonSchema, help: setting.help, notes))
    }
    settings["properties"] = .object(Value.Object(properties))
    settings["required"] = .array(manifest.settings.filter(\.isRequired).map { .string($0.name) })
    return [
      "settings": .object(settings), "state": state.jsonSchema, "actions": .object(Value.Object(arguments)),
    ]
  }

  private static func annotated(_ schema: Value, help: String, _ notes: KeyValuePairs<String, Value?>)
    -> Value
  {
    var members = schema.object ?? [:]
    if !help.isEmpty { members["description"] = .string(help) }
    for (name, note) in notes { members[name] = note }
    return .object(members)
  }
}

extension Schema {
  fileprivate init(_ setting: Setting, in owner: TypeName) {
    self.init(setting.type, name: owner + [setting.name])
  }

  /// A setting that need not be given is optional, whether or not it has a default.
  fileprivate init(_ type: SettingType, name: TypeName) {
    switch type {
    case .string, .path: self = .string
    case .int: self = .integer(bits: 64, isSigned: true)
    case .number: self = .number
    case .bool: self = .bool
    case .duration: self = .duration
    case .command, .any: self = .any
    case .enumeration(let choices): self = .choice(name, choices.map(Value.string))
    case .list(let element): self = .array(Schema(element, name: name + ["Item"]))
    case .map(let element): self = .map(Schema(element, name: name + ["Item"]))
    case .object(let settings):
      let fields = settings.map { setting in
        let schema = Schema(setting, in: name)
        return Field(name: setting.name, schema: setting.isRequired ? schema : .optional(schema))
      }
      self = .object(name, fields)
    }
  }
}
