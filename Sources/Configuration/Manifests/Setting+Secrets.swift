extension Setting {
  /// What must be masked of a value of this setting: all of it if it is secret, and else its secret fields.
  package func secrets(in value: Value) -> [String] { isSecret ? value.texts : type.secrets(in: value) }
}

extension SettingType {
  /// The texts of the secret fields in a value of this type, at any depth.
  package func secrets(in value: Value) -> [String] {
    switch (self, value) {
    case (.list(let type), .array(let elements)): elements.flatMap(type.secrets)
    case (.map(let type), .object(let members)): members.flatMap { type.secrets(in: $0.value) }
    case (.object(let fields), .object(let members)):
      fields.flatMap { $0.secrets(in: members[$0.name] ?? .null) }
    default: []
    }
  }
}

extension Value {
  /// Each string and number in it, as text.
  fileprivate var texts: [String] {
    switch self {
    case .null, .bool: []
    case .int, .uint, .double: [json]
    case .string(let text): [text]
    case .array(let elements): elements.flatMap(\.texts)
    case .object(let members): members.flatMap(\.value.texts)
    }
  }
}
