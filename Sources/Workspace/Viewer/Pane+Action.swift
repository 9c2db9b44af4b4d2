extension Pane {
  /// A public action, as a backend offers it to a user.
  public struct Action: Hashable, Sendable {
    /// What ``Pane/send(_:arguments:row:)`` calls it.
    public let name: String
    /// The manifest's sentence on it, which may be empty.
    public let help: String
    /// The keys that send it, spelled as in a config: the config's if it names the action, or else the manifest's.
    public let keys: [String]
    /// Whether it acts on the cursor's row or the marked ones, and so may be offered at that row.
    public internal(set) var isOnRow = false
    /// What a hint or a button says: its name in words, and how many marked rows it would take, if any.
    public internal(set) var label = ""
    /// Whether it asks for agreement before it does anything.
    public internal(set) var asksFirst = false

    /// Whether a key sends it, however that is spelled: `Ctrl+N` is `control+n`, and `shift+g` is `G`.
    public func isBound(to key: String) -> Bool {
      (try? Key(parsing: key)).map { keys.contains($0.description) } ?? false
    }
  }

  /// One argument of an action, for a backend that asks a user for it.
  public struct Argument: Hashable, Sendable {
    /// Its label in the action's arguments.
    public let name: String
    let form: Schema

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

  /// The public actions that are on offer now, in the order of the manifest and then of the config.
  public var actions: [Action] {
    publicActions.filter(offers).map { declared in
      var action = Action(
        name: declared.name, help: declared.help, keys: keys[declared.name]?.map(\.description) ?? [])
      action.label = caption(of: declared)
      guard let configured = configAction(named: action.name) else { return action }
      action.isOnRow = !rowReferences(of: configured).isEmpty
      action.asksFirst = configured.question != nil
      return action
    }
  }

  /// Whether an action of its own or of another feature's uses its marks.
  package var usesMarks: Bool {
    guard let viewer, manifest.action(named: "mark") != nil else { return false }
    return viewer.configuration.instances.contains { other in
      other.actions.contains { $0.markedFeatures.contains(id) && viewer.permissions.mayRun($0, of: other.id) }
    }
  }

  /// What its hints depend on, besides the focus.
  package var captions: [String] { entry.actions.map(\.declaration).filter(offers).map(caption) }

  func caption(of action: Manifest.Action) -> String {
    let tables = configAction(named: action.name)?.markedFeatures ?? []
    let count = tables.reduce(0) { $0 + (viewer?.scope.instance($1)?.running.cursorStatus.marks.count ?? 0) }
    return action.name.inWords + (count > 0 ? " \(count) marked" : "")
  }

  /// Those by which an action uses this feature's cursor or marks.
  private func rowReferences(of action: ConfigAction) -> [Reference] {
    let followed = action.destination.flatMap { viewer?.scope.actions.references(ofPage: $0, toRowsOf: id) }
    return (action.neededReferences + (followed ?? [])).filter { $0.path.feature == id && $0.path.isOfRows }
  }

  /// Whether one of its ``publicActions`` can be started now.
  func offers(_ action: Manifest.Action) -> Bool {
    guard let viewer else { return true }
    if let configured = configAction(named: action.name) {
      let hasNoRow =
        instance.running.hasRows && instance.running.selection == nil
        && instance.running.cursorStatus.marks.isEmpty
      if hasNoRow, rowReferences(of: configured).contains(where: { $0.fallback == nil }) { return false }
      // A feature on another page may have yet to start.
      for id in configured.condition?.references.map(\.path.feature) ?? [] {
        viewer.scope.instance(id).map(viewer.scope.need)
      }
      return viewer.scope.actions.objection(to: configured) == nil
    }
    return viewer.permissions.mayAct
      || viewer.scope.mayChange(instance) && running.isBrowsing(action.name, arguments: [:])
  }

  /// What an action takes, or `nil` if a process plugin does not declare it.
  ///
  /// They are derived from the action's type, so ask when a user has chosen it rather than on every frame.
  public func arguments(of action: String) -> [Argument]? { instance.arguments(of: action) }
}

extension FeatureInstance {
  /// A config's action hides the manifest's of its name.
  func actions(for permissions: Permissions) -> [Manifest.Action] {
    guard permissions.person.access != .watch else { return [] }
    return manifest.actions.filter { entry.action(named: $0.name) == nil }
      + entry.actions.filter { permissions.mayRun($0, of: id) }.map(\.declaration)
  }

  func arguments(of action: String) -> [Pane.Argument]? {
    let fields =
      entry.action(named: action)?.fields ?? manifest.action(named: action)?.parameters
      ?? plugin.reflection.map { $0.actions().fields(of: action) ?? [] }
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
