import FacetConfig
import FacetWorkspace

/// A config as a recording has it: without defaults, secrets, or what only changes colours.
package struct RecordedConfig {
  package private(set) var members = Value.Object()
  /// The features with a hidden setting for which asterisks will not do, and which so replay with another value.
  package private(set) var altered: [String] = []
  private let mask: SecretMask

  package init(_ config: ConfigFile, factory: WorkspaceFactory, mask: SecretMask) throws(FacetError) {
    self.mask = mask
    let (configuration, shown) = (config.configuration, config.effective(defaultBackend: ""))
    if !configuration.usesMouse { members["mouse"] = false }
    members["keys"] = Self.bindings(
      WorkspaceCommand.allCases.map { ($0.rawValue, configuration.keys[$0] ?? [], $0.defaultKeys) })
    var features = Value.Object()
    for instance in configuration.instances {
      let manifest = try factory.plugin(instance.plugin).manifest.narrowed(to: instance.settings)
      features[instance.id] = feature(instance, manifest, shown: shown["features"]?[instance.id]?["settings"])
    }
    members["features"] = .object(features)
    if !configuration.pages.isEmpty { members["pages"] = shown["pages"].map(Self.escaped) }
  }

  private mutating func feature(_ instance: Configuration.Instance, _ manifest: Manifest, shown: Value?)
    -> Value
  {
    var members = Value.Object()
    if instance.plugin != instance.id { members["plugin"] = .string(instance.plugin) }
    if instance.title != manifest.name {
      members["title"] = Self.escaped(.string(mask.masked(instance.title)))
    }
    if let title = instance.titleTemplate { members["title"] = .string(title.written(text: mask.masked)) }
    if instance.persists != manifest.persists { members["persist"] = .bool(instance.persists) }
    if instance.scope != manifest.scope { members["scope"] = .string(instance.scope.rawValue) }
    members["allow"] = instance.allowed.map { .array($0.map(Value.string)) }
    let settings = settings(instance.settings, manifest.settings, shown: shown, of: instance.id)
    if !settings.isEmpty { members["settings"] = .object(settings) }
    for slot in instance.settingSlots {
      members["settings"]?.set(.string(slot.template.written(text: mask.everywhere)), at: slot.place[...])
    }

    let actions = instance.actions.map { ($0.name, $0.written(mask: mask.everywhere)) }
    if !actions.isEmpty { members["actions"] = .object(Value.Object(actions)) }
    members["keys"] = Self.bindings(manifest.actions.map { ($0.name, instance.keys[$0.name] ?? [], $0.keys) })
    return .object(members)
  }

  /// `shown` is the same part of the effective config, which has `***` for all that must stay hidden.
  private mutating func settings(
    _ values: Value.Object, _ declared: [Setting], shown: Value?, of id: String, isVerbatim: Bool = false
  ) -> Value.Object {
    var written = Value.Object()
    for setting in declared {
      guard let value = values[setting.name], value != setting.defaultValue ?? .null else { continue }
      var setting = setting
      setting.isVerbatim = setting.isVerbatim || isVerbatim
      written[setting.name] = self.value(
        value, setting.type, in: setting, shown: shown?[setting.name] ?? shown, of: id)
    }
    return written
  }

  private mutating func value(
    _ value: Value, _ type: SettingType, in setting: Setting, shown: Value?, of id: String
  )
    -> Value
  {
    let isHidden = shown == .string(.secretMask)
    switch (type, value) {
    case (.command, _) where !isHidden: return value.writtenAsCommand(mask: mask.masked)
    case (.object(let fields), .object(let members)):
      return .object(settings(members, fields, shown: shown, of: id, isVerbatim: setting.isVerbatim))
    case (_, .object(let members)):
      let members = members.map {
        ($0.key, self.value($0.value, type.element, in: setting, shown: shown?[$0.key] ?? shown, of: id))
      }
      return .object(Value.Object(members))
    case (_, .array(let elements)):
      return .array(
        elements.enumerated().map { index, element in
          self.value(
            element, type.element, in: setting, shown: shown?.array?.dropFirst(index).first ?? shown, of: id)
        })
    case (_, .string(let text)) where [.string, .path, .url, .header, .sql, .database, .any].contains(type):
      let masked = Value.string(isHidden ? mask.everywhere(in: text) : mask.masked(text))
      return setting.isVerbatim ? masked : Self.escaped(masked)
    case _ where isHidden && !value.isNull:
      if altered.last != id { altered.append(id) }
      let usual = type == setting.type ? setting.defaultValue ?? setting.minimum ?? setting.maximum : nil
      return type.written(usual ?? type.blank)
    default: return type.written(value)
    }
  }

  private static func bindings(_ all: [(name: String, keys: [Key], usual: [Key])]) -> Value? {
    let changed = all.filter { $0.keys != $0.usual }.map {
      ($0.name, Value.array($0.keys.map { .string($0.description) }))
    }
    return changed.isEmpty ? nil : .object(Value.Object(changed))
  }

  /// With `${` written so that it is not expanded again.
  private static func escaped(_ value: Value) -> Value { value.mapTexts { Template([.text($0)]).written() } }
}

extension SettingType {
  fileprivate var element: SettingType {
    switch self {
    case .list(let element), .map(let element): element
    default: .any
    }
  }

  /// A value that says nothing.
  fileprivate var blank: Value {
    switch self {
    case .bool: false
    case .command: "true"
    case .enumeration(let choices): .string(choices.first ?? "")
    default: 0
    }
  }
}
