import FacetProtocol

// The classes of settings, which have the manifest's defaults and help.
extension TypeWriter {
  /// A setting's type, and how to write one of its values.
  struct SettingForm {
    let type: KotlinType
    let literal: (Value) -> String
  }

  mutating func declareSettings(_ settings: [Setting], as name: String) -> SettingForm {
    let position = declarations.count
    var members = Names()
    let forms = settings.map { form(of: $0.type, named: name + Names.capitalized($0.name)) }
    let properties = zip(settings, forms).map { setting, form in
      let fallback = setting.holdsSecret || setting.defaultValue == .null ? nil : setting.defaultValue
      var type = form.type
      type.isNullable = fallback == nil && !setting.isRequired
      return Property(
        key: setting.name, name: members.member(setting.name), type: type,
        fallback: fallback.map(form.literal))
    }
    let help = zip(settings, properties).filter { !$0.0.help.isEmpty }.map {
      "@property \($1.name) \($0.help)"
    }
    declarations.insert(Syntax.comment(lines: help) + Self.dataClass(name, properties), at: position)
    return SettingForm(type: KotlinType(name)) { value in
      let arguments = zip(properties, forms).compactMap { property, form in
        value[property.key].flatMap { $0.isNull ? nil : "\(property.name) = \(form.literal($0))" }
      }
      return properties.isEmpty ? name : Syntax.list(name, arguments)
    }
  }

  private mutating func form(of setting: SettingType, named name: String) -> SettingForm {
    switch setting {
    case .object(let fields): return declareSettings(fields, as: names.type(name))
    case .enumeration(let choices):
      let name = names.type(name)
      let (declaration, constants) = Self.enumClass(name, choices.map(Value.string))
      declarations.append(declaration)
      return SettingForm(type: KotlinType(name)) { value in
        "\(name).\(constants[choices.firstIndex { $0 == value.string } ?? 0])"
      }
    case .list(let item):
      let item = form(of: item, named: SwiftName.element(of: name))
      return SettingForm(type: item.type.list) {
        Syntax.list("listOf<\(item.type.spelling)>", ($0.array ?? []).map(item.literal))
      }
    case .map(let item):
      let item = form(of: item, named: SwiftName.element(of: name))
      return SettingForm(type: item.type.map) { value in
        let entries = (value.object ?? [:]).map { "\(Syntax.string($0.key)) to \(item.literal($0.value))" }
        return Syntax.list("mapOf<String, \(item.type.spelling)>", entries)
      }
    default:
      let type = type(of: Schema(setting, name: []))
      return SettingForm(type: type) {
        Self.literal($0, of: setting) ?? "\(type.codec).decode(\(Syntax.json($0)))"
      }
    }
  }

  private static func literal(_ value: Value, of setting: SettingType) -> String? {
    let number = value.double.flatMap { $0.isFinite ? $0 : nil }
    return switch setting {
    case .command, .any: Syntax.json(value)
    case .bool: value.json
    case .int: value.int.map { $0 == .min ? "Long.MIN_VALUE" : "\($0)L" }
    case .number: number.map { "\($0)" }
    case .duration: number.map { Int32(exactly: $0).map { "\($0)" } ?? "\($0)" }.map { $0 + ".seconds" }
    default: Syntax.string(value.string ?? value["text"]?.string ?? "")
    }
  }
}

extension Setting {
  /// Its default must then not be written into source code.
  fileprivate var holdsSecret: Bool { isSecret || type.fields.contains(where: \.holdsSecret) }
}

extension SettingType {
  fileprivate var fields: [Setting] {
    switch self {
    case .object(let fields): fields
    case .list(let item), .map(let item): item.fields
    default: []
    }
  }
}
