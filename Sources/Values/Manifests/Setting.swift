/// One setting that a manifest declares, or one field of an object setting.
package struct Setting: Hashable, Sendable {
  package var name: String
  package var type: SettingType
  package var help = ""
  /// In resolved form. With no default, a setting is `null` unless it is required.
  package var defaultValue: Value?
  package var isRequired = false
  /// Masked wherever the configuration is shown or recorded.
  package var isSecret = false
  /// Taken as typed, with no `${NAME}` expansion.
  package var isVerbatim = false
  /// Whether a map reaches Swift as a `Value`, which keeps the order that a dictionary would lose.
  package var isOrdered = false
  /// Whether a feature that sets it must be the same for everyone, and so may follow only what is shared.
  package var isCommon = false
  /// The setting that this one stands in for. Exactly one of the two must be given.
  package var alternative: String?
  package var minimum: Value?
  package var maximum: Value?

  package init(name: String, type: SettingType) {
    self.name = name
    self.type = type
  }
}

/// The type of a setting. In resolved form a duration is a number of seconds, and a path is absolute.
package indirect enum SettingType: Hashable, Sendable {
  case string, int, number, bool, duration, path, any
  /// Texts in which a reference's value is percent-escaped, and refused if it has a line break.
  case url, header
  /// A line for the shell, or a list of a program and its arguments.
  case command
  /// SQL, in which references are bound. In resolved form it is a text, or `{text, parameters}`.
  case sql
  /// The path of an SQLite file, or a `postgresql://` address.
  case database
  case enumeration([String])
  case list(SettingType)
  case map(SettingType)
  case object([Setting])

  /// The types that their name says all about.
  package static var simple: [SettingType] {
    [.string, .int, .number, .bool, .duration, .path, .url, .header, .command, .sql, .database, .any]
  }

  /// Whether it is, or has anywhere inside it, a value of another type.
  package func holds(_ type: SettingType) -> Bool {
    switch self {
    case .list(let item), .map(let item): item.holds(type)
    case .object(let fields): fields.contains { $0.type.holds(type) }
    default: self == type
    }
  }

  /// The type in a few words: `int`, `list of string`, `metric | imperial`.
  package var summary: String {
    switch self {
    case .string: "string"
    case .int: "int"
    case .number: "number"
    case .bool: "bool"
    case .duration: "duration"
    case .path: "path"
    case .url: "url"
    case .header: "header"
    case .any: "any"
    case .command: "command"
    case .sql: "sql"
    case .database: "database"
    case .enumeration(let choices): choices.joined(separator: " | ")
    case .list(let element): "list of \(element.summary)"
    case .map(let element): "map of \(element.summary)"
    case .object: "object"
    }
  }
}
