extension Pane {
  /// A public action, as a backend offers it to a user.
  public struct Action: Hashable, Sendable {
    /// What ``Pane/send(_:arguments:row:)`` calls it.
    public let name: String
    /// The manifest's sentence on it, which may be empty.
    public let help: String
    /// The keys that send it, spelled as in a config: the config's if it names the action, or else the manifest's.
    public let keys: [String]

    /// Whether a key sends it, however that is spelled: `Ctrl+N` is `control+n`, and `shift+g` is `G`.
    public func isBound(to key: String) -> Bool {
      (try? Key(parsing: key)).map { keys.contains($0.description) } ?? false
    }
  }

  /// One argument of an action, for a backend that asks a user for it.
  public struct Argument: Hashable, Sendable {
    /// Its label in the action's arguments.
    public let name: String
    private let form: Schema

    package init(name: String, form: Schema) {
      self.name = name
      self.form = form
    }

    /// Its JSON Schema (draft 2020-12).
    public var schema: Value { form.jsonSchema }
    /// What to type, in a few words, such as `a whole number`.
    public var prompt: String { form.prompt }

    /// What typed text stands for. What does not fit stays text, so that sending it explains the mistake.
    public func value(from text: String) -> Value { form.value(typed: text) }
  }

  /// Its public actions, in the order of the manifest and then of the config.
  public var actions: [Action] {
    publicActions.map {
      Action(name: $0.name, help: $0.help, keys: keys[$0.name]?.map(\.description) ?? [])
    }
  }

  /// What an action takes, or `nil` for a process plugin, which does not say.
  ///
  /// They are derived from the action's type, so ask when a user has chosen it rather than on every frame.
  public func arguments(of action: String) -> [Argument]? { instance.arguments(of: action) }
}

extension FeatureInstance {
  var publicActions: [Manifest.Action] { manifest.actions + entry.actions.map(\.declaration) }

  func arguments(of action: String) -> [Pane.Argument]? {
    let fields =
      entry.action(named: action)?.fields ?? plugin.reflection.map { $0.actions().fields(of: action) ?? [] }
    return fields?.map { Pane.Argument(name: $0.name, form: $0.schema) }
  }
}

extension Schema {
  /// What to type.
  fileprivate var prompt: String {
    switch self {
    case .optional(let wrapped): wrapped.prompt + " (optional)"
    case .bool: "true or false"
    case .integer: "a whole number"
    case .number: "a number"
    case .date, .duration: "seconds"
    case .string: "text"
    case .uuid: "a UUID"
    case .url: "a URL"
    case .data: "Base64"
    case .choice(_, let values): values.map { $0.string ?? $0.json }.joined(separator: ", ")
    case .union(_, let cases): cases.map(\.name).joined(separator: ", ")
    case .any, .array, .map, .object, .reference: "JSON"
    }
  }

  /// What typed text stands for. What does not fit stays text, for the action's decoder to explain.
  fileprivate func value(typed text: String) -> Value {
    switch self {
    case .optional(let wrapped): text.isEmpty ? .null : wrapped.value(typed: text)
    case .string, .uuid, .url, .data: .string(text)
    case .choice(_, let values) where values.contains(.string(text)): .string(text)
    case .union(_, let cases) where cases.contains { $0.name == text }: .object([text: [:]])
    default: (try? Value(json: text)) ?? .string(text)
    }
  }
}
