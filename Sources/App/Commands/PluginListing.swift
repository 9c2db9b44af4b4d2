import FacetConfig

/// What `plugins` says of one plugin, as text and as JSON.
struct PluginListing {
  private let plugin: Plugin
  private let manifest: Manifest

  init(_ plugin: Plugin) throws(FacetError) {
    self.plugin = plugin
    manifest = try plugin.manifest
  }

  var row: [String] { [manifest.id, manifest.version, manifest.summary] }

  var text: String {
    let facts =
      [
        ["Saved state:", manifest.persists ? "yes" : "no"], ["Scope:", manifest.scope.rawValue],
        [
          "Capabilities:",
          manifest.capabilities.isEmpty ? "none" : manifest.capabilities.joined(separator: ", "),
        ],
      ] + (command.map { [["Runs:", $0.joined(separator: " ")]] } ?? [])
    let actions = zip(manifest.actions, arguments).map { action, arguments in
      let signature = arguments.isEmpty ? "" : "(\(arguments.joined(separator: ", ")))"
      let reply = action.returns.map { " -> \($0.summary)" } ?? ""
      return [
        action.name + signature + reply, action.keys.map(\.description).joined(separator: " "), action.help,
      ]
    }
    return [
      TextTable(rows: [["\(manifest.name) (\(manifest.id)) \(manifest.version)", manifest.summary]]).text,
      TextTable(rows: facts).text,
      TextTable.section("Settings", Self.rows(for: manifest.settings, prefix: "")),
      TextTable.section("Actions", actions),
    ].filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  var value: Value {
    let actions = zip(manifest.actions, arguments).map { action, arguments -> (String, Value) in
      var members: Value.Object = [
        "help": .string(action.help), "keys": .array(action.keys.map { .string($0.description) }),
        "arguments": .array(arguments.map(Value.string)),
      ]
      members["returns"] = action.returns.map { .object($0.declaration) }
      return (action.name, .object(members))
    }
    var members: Value.Object = [
      "id": .string(manifest.id), "name": .string(manifest.name), "version": .string(manifest.version),
      "summary": .string(manifest.summary), "persist": .bool(manifest.persists),
      "scope": .string(manifest.scope.rawValue),
      "capabilities": .array(manifest.capabilities.map(Value.string)),
      "settings": manifest.settings.declarations, "actions": .object(Value.Object(actions)),
    ]
    members["command"] = command.map { .array($0.map(Value.string)) }
    return .object(members)
  }

  private var command: [String]? {
    if case .process(let command, _) = manifest.implementation { command } else { nil }
  }

  /// The names of each action's arguments, where they are known.
  private var arguments: [[String]] {
    let cases = plugin.reflection?.actions() ?? []
    return manifest.actions.map { ($0.parameters ?? cases.fields(of: $0.name))?.map(\.name) ?? [] }
  }

  private static func rows(for settings: [Setting], prefix: String) -> [[String]] {
    settings.flatMap { setting in
      let fallback = setting.isSecret ? nil : setting.defaultValue
      let notes = [("default", fallback), ("min", setting.minimum), ("max", setting.maximum)]
        .compactMap { label, value in value.map { "\(label) \(setting.type.spelling(of: $0))" } }
      let flags = [("required", setting.isRequired), ("secret", setting.isSecret)].filter(\.1).map(\.0)
      let name = prefix + setting.name
      return [[name, setting.type.summary, (flags + notes).joined(separator: ", "), setting.help]]
        + rows(inside: setting.type, prefix: name)
    }
  }

  private static func rows(inside type: SettingType, prefix: String) -> [[String]] {
    switch type {
    case .list(let item), .map(let item): rows(inside: item, prefix: prefix + "[]")
    case .object(let fields): rows(for: fields, prefix: prefix + ".")
    default: []
    }
  }
}
