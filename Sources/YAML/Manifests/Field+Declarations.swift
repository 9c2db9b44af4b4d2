import FacetValues

// How a manifest declares settings and types.
extension Field {
  /// Each type that needs more said, and the key that says it.
  private static let compoundTypes: KeyValuePairs = [
    "enum": "values", "list": "items", "map": "items", "object": "fields",
  ]
  private static let typeKeys = ["type", "values", "items", "fields"]
  private static let settingKeys = [
    "default", "required", "min", "max", "secret", "verbatim", "ordered", "common", "instead_of", "help",
  ]

  package func settingDeclarations() -> [Setting]? {
    guard let entries = entries(), let settings = entries.readAll({ $0.settingDeclaration() }) else {
      return nil
    }
    for (entry, setting) in zip(entries, settings) {
      guard let name = setting.alternative else { continue }
      let others = settings.filter { $0.isOptional && $0.name != setting.name }.map(\.name)
      guard !setting.isOptional || !others.contains(name) else { continue }
      entry.entry(named: "instead_of")?.report(
        "'instead_of' joins two settings, neither required nor with a default")
    }
    return settings
  }

  /// A type's name, or a mapping with `type`.
  func typeDeclaration() -> SettingType? {
    isMapping ? fields(Self.typeKeys).flatMap(Self.type(in:)) : type(details: nil)
  }

  /// Whether its key can name a setting, an action or a plugin, after a report if not.
  package func isWellNamed(_ name: String, as noun: String, allowing punctuation: String = "_-") -> Bool {
    let isValid = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || punctuation.contains($0)) }
    if isValid, name.first?.isLetter == true { return true }
    let allowed = punctuation.map { "'\($0)'" }.joined(separator: " and ")
    reportAtKey(
      "\(name.quoted) cannot name \(noun); start with a letter, then use letters, digits, \(allowed)")
    return false
  }

  private func settingDeclaration() -> Setting? {
    guard Self.settingKeys.contains(name) || Self.typeKeys.contains(name) ? isPlausibleDeclaration : true,
      isWellNamed(name, as: "a setting")
    else { return nil }
    guard isMapping else { return type(details: nil).map(setting(of:)) }
    guard let fields = fields(Self.typeKeys + Self.settingKeys), let type = Self.type(in: fields) else {
      return nil
    }
    var setting = setting(of: type)
    setting.help = fields["help"]?.string() ?? ""
    setting.isSecret = fields["secret"]?.bool() ?? false
    if fields["verbatim"]?.bool() == true { setting.isVerbatim = true }
    setting.isOrdered = fields["ordered"]?.orderFlag(of: type) ?? false
    setting.isCommon = fields["common"]?.bool() ?? false
    setting.alternative = fields["instead_of"]?.string()
    setting.minimum = fields["min"]?.bound(of: type)
    setting.maximum = fields["max"]?.bound(of: type)
    if let minimum = setting.minimum, setting.maximum?.isLess(than: minimum) == true {
      fields["max"]?.report("'max' is less than 'min'")
    }
    setting.defaultValue = fields["default"]?.value(for: setting).flatMap { $0.isNull ? nil : $0 }
    setting.isRequired = fields["required"]?.bool() ?? false
    if setting.isRequired, setting.defaultValue != nil {
      fields["required"]?.reportAtKey("a setting with a default cannot be required")
    }
    return setting
  }

  private func setting(of type: SettingType) -> Setting {
    var setting = Setting(name: name, type: type)
    // Being verbatim is also what makes a config that sets it need trust.
    setting.isVerbatim = type.holds(.command)
    return setting
  }

  /// A setting may be called `default` or `help`, but far more often such a line has slipped to the left.
  private var isPlausibleDeclaration: Bool {
    if isMapping || node.text.flatMap(Self.typeNames.index(ofName:)) != nil { return true }
    reportUnknown("\(subject) does not declare a setting", candidates: [])
    return false
  }

  package static var typeNames: [String] { SettingType.simple.map(\.summary) + compoundTypes.map(\.key) }

  private static func type(in fields: Fields) -> SettingType? {
    fields.require("type")?.type(details: fields)
  }

  private func type(details: Fields?) -> SettingType? {
    guard let name = choice(Self.typeNames, noun: "type") else { return nil }
    let detailKey = Self.compoundTypes.first { $0.key == name }?.value
    for key in Self.typeKeys.dropFirst() where key != detailKey {
      details?[key]?.reportAtKey("the type \(name) takes no \(key.quoted)")
    }
    guard let detailKey else { return SettingType.simple.first { $0.summary == name } }
    guard let detail = details?[detailKey] else {
      if name != "enum" { return name == "list" ? .list(.any) : .map(.any) }
      return reject("the type \(name) needs \(detailKey.quoted), as in {type: \(name), \(detailKey): …}")
    }
    switch name {
    case "list": return detail.typeDeclaration().map(SettingType.list)
    case "map": return detail.typeDeclaration().map(SettingType.map)
    case "object": return detail.settingDeclarations().map(SettingType.object)
    default: return detail.choices().map(SettingType.enumeration)
    }
  }

  private func choices() -> [String]? {
    var seen: Set<String> = []
    let choices: [String]? = list()?.readAll { field in
      guard let choice = field.string() else { return nil }
      return seen.insert(choice).inserted ? choice : field.reject("\(choice.quoted) is listed twice")
    }
    return choices?.isEmpty == true ? reject("an enum needs at least one value") : choices
  }

  private func orderFlag(of type: SettingType) -> Bool? {
    if case .map = type { bool() } else { reject("\(subject) is only for the type map") }
  }

  private func bound(of type: SettingType) -> Value? {
    guard [.int, .number, .duration].contains(type) else {
      return reject("\(subject) is only for the types int, number and duration")
    }
    return value(of: type)
  }
}
