import FacetKernel

/// The JSON Schema (draft 7) of a config, for editors. It describes the usual spelling of each value: the
/// loader forgives more, such as `yes` for true, and checks more, such as key conflicts.
package struct ConfigSchema {
  private let manifests: [Manifest]
  private let backends: [String]
  private let declarations: [BackendDeclaration]

  package init(manifests: [Manifest], backends: [String], declarations: [BackendDeclaration] = []) {
    self.declarations = declarations
    self.manifests = manifests
    self.backends = backends
  }

  package var value: Value {
    let commands = WorkspaceCommand.allCases.map {
      ($0.rawValue, Self.described(Self.reference("keys"), $0.help))
    }
    let roles = Theme.Role.allCases.map { ($0.rawValue, Self.reference("colour")) }
    let page = Self.mapping(
      [
        ("title", Self.text), ("layout", Self.reference("layout")), ("focus", Self.text), ("bar", Self.texts),
        ("hidden", Self.schema(for: .bool)), ("allow", Self.texts),
      ], required: ["title", "layout"])
    let coordinates = [("latitude", 90), ("longitude", 180)].map { name, bound in
      (name, Self.expandable(["type": "number", "minimum": .int(-bound), "maximum": .int(bound)]))
    }
    let backend = Self.expandable(["enum": .array(backends.map(Value.string))])
    let backendSettings = declarations.map {
      ($0.name, Self.schema(for: .object((try? $0.settings()) ?? [])))
    }
    let root = Self.mapping(
      [
        ("version", ["const": .int(ConfigFile.version)]),
        ("backend", ["anyOf": [backend, ["type": "array", "items": backend, "uniqueItems": true]]]),
        ("theme", ["type": "string", "examples": .array(Theme.builtIn.map { .string($0.name) })]),
        ("themes", Self.map(of: Self.mapping([("base", Self.text)] + roles))),
        ("mouse", Self.schema(for: .bool)),
        ("inline", Self.schema(for: .int)),
        ("keep_frame", Self.schema(for: .bool)),
        ("focus_cursor", Self.schema(for: .bool)),
        (
          "location",
          ["anyOf": [Self.mapping(coordinates, required: ["latitude", "longitude"]), ["type": "null"]]]
        ),
        ("keys", Self.mapping(commands)),
        ("plugin_paths", ["type": ["array", "string", "null"], "items": Self.text]),
        (
          "include",
          [
            "anyOf": [
              Self.reference("include"), ["type": ["array", "null"], "items": Self.reference("include")],
            ]
          ]
        ),
        ("inputs", Self.map(of: Self.reference("setting"))),
        ("layout", Self.reference("layout")),
        ("action_log", Self.text),
        ("features", features),
        ("pages", ["type": ["array", "null"], "items": page]),
      ] + backendSettings)
    return Self.merged(
      ["$schema": "http://json-schema.org/draft-07/schema#"], root,
      ["patternProperties": ["^x-": true], "definitions": definitions])
  }

  /// An entry is checked against the plugin that its `plugin` names, or else the one that its id names.
  private var features: Value {
    let named: Value = ["type": "object", "required": ["plugin"]]
    let byID = manifests.map { manifest -> (String, Value) in
      (
        manifest.id,
        ["if": named, "then": Self.reference("instance"), "else": Self.reference("plugin-\(manifest.id)")]
      )
    }
    return Self.merged(Self.map(of: Self.reference("instance")), ["properties": .object(Value.Object(byID))])
  }

  private var definitions: Value {
    let cases = manifests.map { manifest -> Value in
      [
        "if": ["properties": ["plugin": ["const": .string(manifest.id)]]],
        "then": Self.reference("plugin-\(manifest.id)"),
      ]
    }
    let instance: Value = [
      "type": "object", "required": ["plugin"],
      "properties": ["plugin": ["enum": .array(manifests.map { .string($0.id) })]],
      "allOf": .array([true] + cases),
    ]
    let panes: Value = ["type": "array", "minItems": 1, "items": Self.reference("layout")]
    let part = Self.mapping([
      ("feature", Self.text), ("row", panes), ("column", panes), ("grid", panes),
      (
        "weight",
        [
          "type": "number", "minimum": .double(PageReader.weights.lowerBound),
          "maximum": .double(PageReader.weights.upperBound),
        ]
      ),
      (
        "size",
        [
          "type": "integer", "minimum": .int(PageReader.sizes.lowerBound),
          "maximum": .int(PageReader.sizes.upperBound),
        ]
      ),
    ])
    let oneKind: Value = ["oneOf": .array(PageReader.kinds.map { ["required": [.string($0)]] })]
    let colours: [Value] = [
      ["enum": .array((Ink.names + [ConfigFile.noInk]).map(Value.string))],
      ["type": "integer", "minimum": 0, "maximum": 255], ["type": "string", "pattern": "^#[0-9a-fA-F]{6}$"],
    ]
    let shared: Value = [
      "keys": Self.texts,
      "colour": Self.expandable(["anyOf": .array(colours)]),
      "layout": ["anyOf": [Self.text, Self.merged(part, oneKind)]],
      "instance": instance, "action": Self.action, "include": Self.include,
      "setting": Self.declaration(),
    ]
    return Self.merged(
      shared, .object(Value.Object(manifests.map { ("plugin-\($0.id)", Self.schema(for: $0)) })))
  }

  private static var include: Value {
    let keys = mapping(
      [("path", text), ("as", text), ("with", map(of: [:])), ("each", ["type": "array"])], required: ["path"])
    return ["anyOf": [["type": "string"], merged(keys, ["dependencies": ["each": ["as"]]])]]
  }

  /// How a setting is declared. `more` adds keys, or replaces them.
  private static func declaration(with more: [(String, Value)] = []) -> Value {
    let type: Value = ["enum": .array(Field.typeNames.map(Value.string))]
    let flags = ["required", "secret", "verbatim", "ordered"].map { ($0, schema(for: .bool)) }
    let keys: [(String, Value)] = [
      ("type", type), ("values", ["type": "array", "items": text, "minItems": 1]),
      ("items", reference("setting")),
      ("fields", map(of: reference("setting"))), ("default", [:]), ("min", text), ("max", text),
      ("instead_of", text), ("help", text),
    ]
    let kept = keys.filter { key, _ in !more.contains { $0.0 == key } }
    return ["anyOf": [type, mapping(kept + flags + more, required: ["type"])]]
  }

  private static var action: Value {
    let options = mapping([("run", schema(for: .command))], required: ["run"])
    let input = declaration(with: [
      ("values", ["anyOf": [["type": "array", "items": text, "minItems": 1], options]]), ("pattern", text),
      ("lines", schema(for: .int)),
    ])
    let request = mapping(
      [
        ("url", text), ("method", text), ("headers", map(of: text)), ("body", [:]),
        ("ok_status", ["type": ["array", "integer", "string"], "items": text]),
        ("insecure", schema(for: .bool)), ("ca_file", text),
      ], required: ["url"])
    let send = mapping(
      [("feature", text), ("action", text), ("args", ["type": ["object", "null"]])],
      required: ["feature", "action"])
    let keys = mapping([
      ("run", schema(for: .command)), ("exec", schema(for: .command)), ("send", send), ("copy", text),
      ("open", text), ("go", text), ("http", ["anyOf": [text, request]]), ("when", text), ("allow", texts),
      ("sql", ["anyOf": [text, mapping([("database", text), ("query", text)], required: ["query"])]]),
      ("key", reference("keys")), ("keys", reference("keys")), ("help", text), ("confirm", text),
      ("ask", map(of: input)),
      ("output", schema(for: .enumeration(["notice", "dialog"]))),
      ("timeout", schema(for: .duration)), ("concurrent", schema(for: .bool)),
    ])
    return merged(
      keys, ["oneOf": .array(ConfigAction.Kind.allCases.map { ["required": [.string($0.rawValue)]] })])
  }

  private static func schema(for manifest: Manifest) -> Value {
    let keys = manifest.actions.map { ($0.name, described(reference("keys"), $0.help)) }
    let entry = mapping(
      [
        ("plugin", ["const": .string(manifest.id)]), ("title", text), ("enabled", schema(for: .bool)),
        ("persist", schema(for: .bool)),
        ("scope", schema(for: .enumeration(Manifest.Scope.allCases.map(\.rawValue)))),
        ("settings", schema(for: .object(manifest.settings))),
        ("keys", mapping(keys)), ("actions", map(of: reference("action"))), ("allow", texts),
      ], required: manifest.settings.contains(where: \.isRequired) ? ["settings"] : [])
    return merged(entry, ["description": .string(manifest.summary)])
  }

  private static func schema(for setting: Setting) -> Value {
    var bounds = Value.Object()
    if setting.type != .duration {
      (bounds["minimum"], bounds["maximum"]) = (setting.minimum, setting.maximum)
    }
    let typed = merged(schemaWithShortForm(for: setting.type), .object(bounds))
    var notes: Value.Object = ["description": .string(setting.help)]
    notes["default"] = setting.isSecret ? nil : setting.defaultValue.map(setting.type.written)
    return merged(setting.isOptional ? ["anyOf": [typed, ["type": "null"]]] : typed, .object(notes))
  }

  private static func schema(for type: SettingType) -> Value {
    switch type {
    case .string, .path, .url, .header, .sql, .database: text
    case .int: expandable(["type": "integer"])
    case .number: expandable(["type": "number"])
    case .bool: expandable(["type": "boolean"])
    case .duration:
      expandable(["anyOf": [["type": "string", "pattern": .string(DurationSyntax.pattern)], ["const": 0]]])
    case .any: [:]
    case .command: ["anyOf": [text, ["type": "array", "items": text, "minItems": 1]]]
    case .enumeration(let choices): expandable(["enum": .array(choices.map(Value.string))])
    case .list(let item): orInput(["type": ["array", "null"], "items": schemaWithShortForm(for: item)])
    case .map(let item): orInput(map(of: schemaWithShortForm(for: item)))
    case .object(let fields):
      mapping(fields.map { ($0.name, schema(for: $0)) }, required: fields.filter(\.isRequired).map(\.name))
    }
  }

  private static func schemaWithShortForm(for type: SettingType) -> Value {
    guard case .object(let fields) = type, case let required = fields.filter(\.isRequired),
      required.count == 1
    else {
      return schema(for: type)
    }
    return ["anyOf": [schema(for: type), ["allOf": [text, schema(for: required[0].type)]]]]
  }

  // MARK: Parts

  /// An editor reads `1.10` as a number, where the loader keeps the text.
  private static let text: Value = ["type": ["string", "number", "boolean"]]

  private static let texts: Value = ["anyOf": [text, ["type": "array", "items": text]]]

  /// An input that stands alone may give a whole list or mapping.
  private static func orInput(_ schema: Value) -> Value {
    var members = schema.object ?? [:]
    members["type"] = .array((schema["type"]?.array ?? []) + ["string"])
    members["pattern"] = .string(#"^\$\{inputs\."#)
    return .object(members)
  }

  private static func mapping(_ properties: [(String, Value)], required: [String] = []) -> Value {
    let shape: Value = ["properties": .object(Value.Object(properties)), "additionalProperties": false]
    guard !required.isEmpty else { return merged(["type": ["object", "null"]], shape) }
    return merged(["type": "object", "required": .array(required.map(Value.string))], shape)
  }

  private static func map(of item: Value) -> Value {
    ["type": ["object", "null"], "additionalProperties": item]
  }

  private static func expandable(_ schema: Value) -> Value {
    ["anyOf": [schema, ["type": "string", "pattern": #"\$\{"#]]]
  }

  private static func reference(_ name: String) -> Value { ["$ref": .string("#/definitions/\(name)")] }

  private static func described(_ schema: Value, _ help: String) -> Value {
    ["description": .string(help), "allOf": [schema]]
  }

  private static func merged(_ parts: Value...) -> Value {
    .object(Value.Object(parts.flatMap { ($0.object ?? [:]).map { ($0.key, $0.value) } }))
  }
}
