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
          arguments: cases.map { $0.fields(of: action.name) ?? [] },
          reply: action.returns.map { Schema($0, name: [action.name, "Reply"]) })
      } + added.map { Action(name: $0.name, help: $0.declaration.help, arguments: $0.fields, reply: .string) }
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
