// The form in which the build tool embeds a manifest. It is written by hand because every launch reads it, and
// Codable's first use of these types makes the runtime search its conformances: over half of a start-up.

extension Manifest {
  package var value: Value {
    let runner: Value =
      switch implementation {
      case .feature(let typeName): .string(typeName)
      case .process(let command, let directory): ["command": Value(command), "directory": .string(directory)]
      }
    return [
      "id": .string(id), "name": .string(name), "version": .string(version), "summary": .string(summary),
      "implementation": runner, "persists": .bool(persists), "scope": .string(scope.rawValue),
      "capabilities": Value(capabilities), "document": document.map(Value.string) ?? .null,
      "capabilitiesAt": capabilitiesPosition.value, "settings": .array(settings.map(\.value)),
      "actions": .array(actions.map(\.value)),
    ]
  }

  package init(_ value: Value) throws(FacetError) {
    let runner = value["implementation"] ?? .null
    let implementation: Implementation =
      if let typeName = runner.string { .feature(typeName: typeName) } else {
        try .process(command: runner.strings("command"), directory: runner.text("directory"))
      }
    try self.init(
      id: value.text("id"), name: value.text("name"), implementation: implementation,
      capabilitiesPosition: SourcePosition(value["capabilitiesAt"]))
    version = try value.text("version")
    summary = try value.text("summary")
    (persists, document) = (value["persists"] == true, value["document"]?.string)
    scope = value["scope"]?.string.flatMap(Scope.init) ?? .shared
    capabilities = value.strings("capabilities")
    settings = try value.list("settings").map(Setting.init)
    actions = try value.list("actions").map(Action.init)
  }
}

extension Manifest.Action {
  fileprivate var value: Value {
    var fields: Value.Object = [
      "name": .string(name), "help": .string(help), "keys": Value(keys.map(\.description)),
      "repeats": .bool(repeats), "at": position.value,
    ]
    fields["returns"] = returns?.value
    fields["logged"] = isLogged ? true : nil
    let conditions = needs.map { need in
      Value.object(Value.Object(need.sorted { $0.key < $1.key }.map { ($0.key, Value($0.value)) }))
    }
    fields["needs"] = needs.isEmpty ? nil : .array(conditions)
    return .object(fields)
  }

  fileprivate init(_ value: Value) throws(FacetError) {
    try self.init(
      name: value.text("name"), help: value.text("help"), keys: value.strings("keys").map(Key.init(parsing:)),
      returns: value["returns"].map(SettingType.init), repeats: value["repeats"] == true,
      position: SourcePosition(value["at"]))
    isLogged = value["logged"] == true
    needs = (value["needs"]?.array ?? []).map { need in
      Dictionary(uniqueKeysWithValues: (need.object?.keys ?? []).map { ($0, need.strings($0)) })
    }
  }
}

extension Setting {
  fileprivate var value: Value {
    var fields: Value.Object = [
      "name": .string(name), "type": type.value, "help": .string(help), "required": .bool(isRequired),
      "secret": .bool(isSecret), "verbatim": .bool(isVerbatim),
    ]
    fields["default"] = defaultValue
    fields["insteadOf"] = alternative.map(Value.string)
    fields["ordered"] = isOrdered ? true : nil
    fields["common"] = isCommon ? true : nil
    fields["min"] = minimum
    fields["max"] = maximum
    return .object(fields)
  }

  fileprivate init(_ value: Value) throws(FacetError) {
    try self.init(name: value.text("name"), type: SettingType(value["type"] ?? .null))
    help = try value.text("help")
    (defaultValue, minimum, maximum) = (value["default"], value["min"], value["max"])
    alternative = value["insteadOf"]?.string
    isRequired = value["required"] == true
    isOrdered = value["ordered"] == true
    isCommon = value["common"] == true
    isSecret = value["secret"] == true
    isVerbatim = value["verbatim"] == true
  }
}

extension SettingType {
  fileprivate var value: Value {
    switch self {
    case .enumeration(let names): ["enum": Value(names)]
    case .list(let element): ["list": element.value]
    case .map(let element): ["map": element.value]
    case .object(let fields): ["object": .array(fields.map(\.value))]
    default: .string(summary)
    }
  }

  fileprivate init(_ value: Value) throws(FacetError) {
    if let type = Self.simple.first(where: { $0.summary == value.string }) {
      self = type
    } else if let element = value["list"] {
      self = .list(try SettingType(element))
    } else if let element = value["map"] {
      self = .map(try SettingType(element))
    } else if value["object"] != nil {
      self = .object(try value.list("object").map(Setting.init))
    } else if value["enum"] != nil {
      self = .enumeration(value.strings("enum"))
    } else {
      throw FacetError(.invalid, "an embedded manifest has the unknown type \(value)")
    }
  }
}

extension SourcePosition {
  fileprivate var value: Value { ["file": .string(file), "line": .int(line), "column": .int(column)] }

  fileprivate init(_ value: Value?) throws(FacetError) {
    try self.init(
      file: (value ?? .null).text("file"), line: value?["line"]?.int ?? 1, column: value?["column"]?.int ?? 1)
  }
}

extension Value {
  fileprivate init(_ strings: [String]) { self = .array(strings.map(Value.string)) }

  fileprivate func text(_ key: String) throws(FacetError) -> String {
    guard let text = self[key]?.string else {
      throw FacetError(.invalid, "an embedded manifest lacks '\(key)'")
    }
    return text
  }

  fileprivate func list(_ key: String) -> [Value] { self[key]?.array ?? [] }
  fileprivate func strings(_ key: String) -> [String] { list(key).compactMap { $0.string } }
}
