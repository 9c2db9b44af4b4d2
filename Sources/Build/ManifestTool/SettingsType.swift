import FacetValues
import FacetYAML

/// The Swift type for a setting's type: its name, its declaration if it needs one, and its literals.
indirect enum SettingsType {
  struct Property {
    let setting: Setting
    let name: String
    let type: SettingsType

    var typeName: String { type.name + (setting.isOptional ? "?" : "") }

    func literal(_ value: Value?) -> String {
      guard let value, !(value.isNull && setting.isOptional) else { return "nil" }
      // In an optional, `.none` would be the optional's own case.
      if case .enumeration = type, setting.isOptional { return ".some(\(type.literal(value)))" }
      return type.literal(value)
    }
  }

  case plain(String)
  case duration, command, any
  case list(SettingsType)
  case map(SettingsType)
  case enumeration(name: String, cases: [(name: String, value: String)])
  case structure(name: String, properties: [Property])

  init(named name: String, fields: [Setting]) {
    var (members, types) = (SwiftName.unusableMembers, SwiftName.unusableTypes)
    let properties = fields.map { field in
      Property(
        setting: field, name: SwiftName.unique(SwiftName.member(field.name), among: &members),
        type: field.isOrdered
          ? .any : SettingsType(field.type, name: SwiftName.type(field.name), taken: &types))
    }
    self = .structure(name: name, properties: properties)
  }

  private init(_ type: SettingType, name: String, taken: inout Set<String>) {
    switch type {
    case .string, .path, .url, .header, .database: self = .plain("String")
    case .sql: self = .plain("FacetKernel.SQL.Statement")
    case .int: self = .plain("Int")
    case .number: self = .plain("Double")
    case .bool: self = .plain("Bool")
    case .duration: self = .duration
    case .command: self = .command
    case .any: self = .any
    case .list(let item): self = .list(SettingsType(item, name: SwiftName.element(of: name), taken: &taken))
    case .map(let item): self = .map(SettingsType(item, name: SwiftName.element(of: name), taken: &taken))
    case .object(let fields):
      self.init(named: SwiftName.unique(name, among: &taken, suffix: "Setting"), fields: fields)
    case .enumeration(let values):
      var members = SwiftName.unusableMembers
      self = .enumeration(
        name: SwiftName.unique(name, among: &taken, suffix: "Setting"),
        cases: values.map { (SwiftName.unique(SwiftName.member($0), among: &members), $0) })
    }
  }

  var name: String {
    switch self {
    case .plain(let name), .enumeration(let name, _), .structure(let name, _): name
    case .duration: "Duration"
    case .command: "FacetKernel.Program.Command"
    case .any: "FacetKernel.Value"
    case .list(let item): "[\(item.name)]"
    case .map(let item): "[String: \(item.name)]"
    }
  }

  var declaration: [String] {
    switch self {
    case .plain, .duration, .command, .any: []
    case .list(let item), .map(let item): item.declaration
    case .enumeration(let name, let cases):
      block(
        "public enum \(name): String, CaseIterable, Codable, Sendable",
        cases.map { "case \($0.name) = \($0.value.swiftLiteral)" })
    case .structure(let name, let properties):
      block("public struct \(name): Codable, Hashable, Sendable", Self.members(for: properties))
    }
  }

  private static func members(for properties: [Property]) -> [String] {
    guard !properties.isEmpty else { return ["public init() {}"] }
    let stored = properties.flatMap {
      documentation($0.setting.help) + ["public var \($0.name): \($0.typeName)"]
    }
    let parameters = properties.map { property in
      let fallback =
        property.setting.isRequired ? "" : " = " + property.literal(property.setting.defaultValue)
      return "\(property.name): \(property.typeName)\(fallback)"
    }
    let initializer = block(
      "public init(\(parameters.joined(separator: ", ")))", properties.map { "self.\($0.name) = \($0.name)" })
    let keys = block(
      "private enum CodingKeys: String, CodingKey",
      properties.map { "case \($0.name) = \($0.setting.name.swiftLiteral)" })
    let groups = properties.map(\.type.declaration) + [stored, initializer, keys]
    return Array(groups.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  func literal(_ value: Value) -> String {
    switch (self, value) {
    case (.duration, _):
      let (seconds, attoseconds) = (value.double.flatMap(Duration.init(seconds:)) ?? .zero).components
      return "Duration(secondsComponent: \(seconds), attosecondsComponent: \(attoseconds))"
    case (.command, .string(let line)): return ".shell(\(line.swiftLiteral))"
    case (.enumeration(_, let cases), _):
      return "." + (cases.first { $0.value == value.string }?.name ?? "")
    case (.structure(_, let properties), _):
      let arguments = properties.map { property in
        let label = property.name == "`inout`" ? property.name : property.name.filter { $0 != "`" }
        return "\(label): \(property.literal(value[property.setting.name]))"
      }
      return ".init(\(arguments.joined(separator: ", ")))"
    case (_, .array(let elements)): return "[\(elements.map(item.literal).joined(separator: ", "))]"
    case (_, .object(let members)):
      let entries = members.map { "\($0.key.swiftLiteral): \(item.literal($0.value))" }
      return entries.isEmpty ? "[:]" : "[\(entries.joined(separator: ", "))]"
    case (_, .string(let text)): return text.swiftLiteral
    case (_, .null): return ".null"
    case (_, .uint(let number)): return ".uint(\(number))"
    case (_, .double(let number)) where !number.isFinite:
      return ".double(\(number.isNaN ? ".nan" : number > 0 ? ".infinity" : "-.infinity"))"
    default: return value.json
    }
  }

  private var item: SettingsType {
    switch self {
    case .list(let item), .map(let item): item
    default: .any
    }
  }
}
