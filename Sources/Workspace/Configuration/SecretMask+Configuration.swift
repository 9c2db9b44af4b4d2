extension SecretMask {
  /// Creates a mask that knows a config's secrets.
  package convenience init(_ configuration: Configuration, environment: [String: String] = [:]) {
    self.init(environment: environment)
    hold(secretsOf: configuration)
  }

  /// Takes a config's secrets in place of an earlier one's.
  package func hold(secretsOf configuration: Configuration) {
    // No feature's id is empty.
    hold(configuration.secrets, variables: configuration.variables, for: "")
  }
}

extension SettingType {
  /// The credentials in a value of this type: its secret fields, and what ``Credentials`` finds in the others.
  /// `isWritten` says that a person wrote all of it, and no reference has filled in a part.
  package func credentials(in value: Value, isWritten: Bool = false) -> [String] {
    let find = isWritten ? Credentials.inWrittenText : Credentials.inText
    return secrets(in: value) + Credentials.inFields(of: value) + value.texts.flatMap(find)
  }

  /// The texts of its secret fields, at any depth.
  package func secrets(in value: Value, isSecret: Bool = false, name: String = "") -> [String] {
    switch (self, value) {
    case (.list(let type), .array(let elements)):
      elements.flatMap { type.secrets(in: $0, isSecret: isSecret) }
    case (.map(let type), .object(let members)):
      members.flatMap { type.secrets(in: $0.value, isSecret: isSecret, name: $0.key) }
    case (.object(let fields), .object(let members)):
      fields.flatMap { $0.type.secrets(in: members[$0.name] ?? .null, isSecret: isSecret || $0.isSecret) }
    case (.header, .string(let text)) where isSecret: Credentials.inHeader(name, text)
    default: isSecret ? value.texts : []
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
