import FacetUI

/// What a client can know of a plugin without starting it. `describe` and generated code both come from this.
package struct PluginInterface {
  package struct Action {
    package let name: String
    package let help: String
    /// Unknown if a process plugin does not declare them.
    package let arguments: [Schema.Field]?
    package let reply: Schema?
    /// The same arguments with their help, defaults and bounds, if a manifest declares them.
    var declared: [Setting]?
  }

  package let manifest: Manifest
  package let settings: Schema
  package let state: Schema
  /// The public ones.
  package let actions: [Action]

  /// `added` are the actions that a config gives one of its features.
  package init(_ plugin: Plugin, added: [ConfigAction] = []) throws(FacetError) {
    manifest = try plugin.manifest
    settings = Schema(.object(manifest.settings), name: ["Settings"])
    state = plugin.reflection?.stateSchema() ?? .any
    let cases = plugin.reflection?.actions()
    actions =
      manifest.actions.filter { own in !added.contains { $0.name == own.name } }.map { action in
        Action(
          name: action.name, help: action.help,
          arguments: action.parameters ?? cases.map { $0.fields(of: action.name) ?? [] },
          reply: action.returns.map { Schema($0, name: [action.name, "Reply"]) }, declared: action.arguments)
      } + added.map { Action(name: $0.name, help: $0.declaration.help, arguments: $0.fields, reply: .string) }
  }

  /// The result of `describe`.
  var jsonSchemas: Value {
    let arguments = actions.map { action in
      let schema =
        action.declared.map { Self.jsonSchema(of: $0, named: []) }
        ?? (action.arguments.map { Schema.object([], $0) } ?? .map(.any)).jsonSchema
      return (action.name, Self.annotated(schema, help: action.help, ["returns": action.reply?.jsonSchema]))
    }
    return [
      "settings": Self.jsonSchema(of: manifest.settings, named: ["Settings"]), "state": state.jsonSchema,
      "actions": .object(Value.Object(arguments)),
    ]
  }

  private static func jsonSchema(of settings: [Setting], named name: Schema.TypeName) -> Value {
    var members = Schema(.object(settings), name: name).jsonSchema.object ?? [:]
    let properties = settings.map { setting in
      let notes: KeyValuePairs = [
        "default": setting.isSecret ? nil : setting.defaultValue, "minimum": setting.minimum,
        "maximum": setting.maximum,
      ]
      return (setting.name, annotated(Schema(setting, in: []).jsonSchema, help: setting.help, notes))
    }
    members["properties"] = .object(Value.Object(properties))
    members["required"] = .array(settings.filter(\.isRequired).map { .string($0.name) })
    return .object(members)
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
