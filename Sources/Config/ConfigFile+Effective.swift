import FacetKernel

extension ConfigFile {
  /// The config in its file's shape, with every default filled in and every secret masked.
  package func effective(defaultBackend: String) -> Value {
    let commands = WorkspaceCommand.allCases.map { ($0.rawValue, Value(keys: configuration.keys[$0] ?? [])) }
    var config = Value.object([
      "version": .int(Self.version),
      "backend": configuration.backends.count > 1
        ? .array(configuration.backends.map(Value.string))
        : .string(configuration.backends.first ?? defaultBackend),
      "theme": .string(themeName),
      "themes": .object(Value.Object(customThemes.map { ($0.name, Value($0.theme)) })),
      "mouse": .bool(configuration.usesMouse),
      "location": configuration.location.map {
        ["latitude": .double($0.latitude), "longitude": .double($0.longitude)]
      } ?? .null,
      "keys": .object(Value.Object(commands)),
      "plugin_paths": .array(pluginPaths.map(Value.string)),
      "features": .object(Value.Object(features.map { ($0.instance.id, Value($0)) })),
      "pages": .array(configuration.pages.map(Value.init)),
    ])
    if var members = config.object {
      members["inline"] = configuration.inlineRows.map(Value.int)
      if configuration.keepsFrame { members["keep_frame"] = true }
      if configuration.cursorFollowsFocus { members["focus_cursor"] = true }
      switch configuration.actionLog {
      case .inStateFolder: break
      case .off: members["action_log"] = false
      case .file(let path): members["action_log"] = .string(path)
      }
      for (name, settings) in backendSettings {
        members[name] = SettingType.object(settings).written(
          .object(configuration.backendSettings[name] ?? [:]))
      }
      config = .object(members)
    }
    // Disabled features drop out of pages, so there a position in the file is no guide.
    if hiddenPaths.contains(where: { $0.first == "pages" }) {
      config.maskText(under: "pages", configuration.variables)
    }
    config.mask(hiddenPaths.filter { $0.first != "pages" }.map { $0[...] })
    return config.mapTexts(SecretMask(configuration).masking)
  }
}

extension Value {
  fileprivate init(keys: [FacetWorkspace.Key]) { self = .array(keys.map { .string($0.description) }) }

  fileprivate init(_ theme: Theme) {
    self = .object(
      Object(Theme.Role.allCases.map { ($0.rawValue, theme.inks[$0]?.value ?? .string(ConfigFile.noInk)) }))
  }

  fileprivate init(_ entry: FeatureEntry) {
    let instance = entry.instance
    var members: Object = [
      "plugin": .string(instance.plugin),
      "title": .string(instance.titleTemplate?.written() ?? instance.title),
      "enabled": .bool(entry.isEnabled),
      "persist": .bool(instance.persists),
      "scope": .string(instance.scope.rawValue),
      "settings": SettingType.object(entry.manifest.settings).written(.object(instance.settings)),
      "keys": .object(
        Object(entry.manifest.actions.map { ($0.name, Value(keys: instance.keys[$0.name] ?? [])) })),
    ]
    members["allow"] = instance.allowed.map { .array($0.map(Value.string)) }
    if !instance.actions.isEmpty {
      members["actions"] = .object(Object(instance.actions.map { ($0.name, $0.written()) }))
    }
    self = .object(members)
  }

  fileprivate init(_ page: WorkspacePage) {
    var members: Object = ["title": .string(page.title), "layout": Value(page.layout)]
    members["focus"] = page.focus.map(Value.string)
    if !page.bar.isEmpty { members["bar"] = .array(page.bar.map(Value.string)) }
    if page.isHidden { members["hidden"] = true }
    members["allow"] = page.allowed.map { .array($0.map(Value.string)) }
    self = .object(members)
  }

  fileprivate init(_ layout: WorkspacePage.Layout) {
    var members = Object()
    members["feature"] = layout.feature.map(Value.string)
    if layout.feature == nil { members[layout.kind] = .array(layout.children.map(Value.init)) }
    members["size"] = layout.size.map(Value.int)
    if layout.weight != 1 { members["weight"] = Value(tidying: layout.weight) }
    self = members.count == 1 ? members["feature"] ?? .object(members) : .object(members)
  }

  /// Masks what each path leads to. Where a path cannot be followed, all that it had reached is masked.
  fileprivate mutating func mask(_ paths: [ArraySlice<String>]) {
    let branches = Dictionary(grouping: paths, by: \.first).mapValues { $0.map { $0.dropFirst() } }
    switch self {
    case .object(var members) where branches.keys.allSatisfy({ $0.flatMap { members[$0] } != nil }):
      for case (let key?, let rest) in branches { members[key]?.mask(rest) }
      self = .object(members)
    case .array(var elements)
    where branches.keys.allSatisfy({ elements.indices.contains(Int($0 ?? "") ?? -1) }):
      for (key, rest) in branches { elements[Int(key ?? "") ?? 0].mask(rest) }
      self = .array(elements)
    default: self = .string(.secretMask)
    }
  }

  fileprivate mutating func maskText(under key: String, _ secrets: [String]) {
    func masked(_ value: Value) -> Value {
      switch value {
      case .array(let elements): .array(elements.map(masked))
      case .object(let members): .object(Object(members.map { ($0.key, masked($0.value)) }))
      default: secrets.contains { (value.string ?? value.json).contains($0) } ? .string(.secretMask) : value
      }
    }
    guard var members = object else { return }
    members[key] = members[key].map(masked)
    self = .object(members)
  }
}
