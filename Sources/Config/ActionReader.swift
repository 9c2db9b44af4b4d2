import FacetKernel

/// Reads the `actions` of one feature.
struct ActionReader {
  static let keys =
    ConfigAction.Kind.allCases.map(\.rawValue) + ["key", "keys", "help", "confirm", "ask"] + jobKeys
  /// What only a `run` or an `sql` takes.
  private static let jobKeys = ["output", "timeout", "concurrent"]

  let manifest: Manifest
  let templates: TemplateCollector
  /// The feature's database as it is written, if it has one.
  private let database: Field?
  /// What each `send` names, to be checked once every feature has been read.
  private(set) var sends: [(feature: Field, action: Field)] = []
  private(set) var exposures: [Exposure] = []
  private var bindings = KeyBindings()

  /// `rebound` are the keys that the config gives the manifest's actions. The others yield to these actions.
  init(manifest: Manifest, settings: Field?, templates: TemplateCollector, rebound: [String: [Key]]) {
    database = manifest.databaseSetting.flatMap { settings?.entry(named: $0.name) }
    self.manifest = manifest
    self.templates = templates
    for (name, keys) in rebound { bindings.reserve(keys, for: name) }
  }

  mutating func read(_ entry: Field, of feature: String) -> ConfigAction? {
    guard manifest.action(named: entry.name) == nil else {
      entry.reportAtKey(
        "the plugin \(manifest.id) already has the action \(entry.subject); choose another name")
      return nil
    }
    guard entry.isWellNamed(entry.name, as: "an action"), let fields = entry.fields(Self.keys) else {
      return nil
    }
    let declaration = Manifest.Action(
      name: entry.name, help: fields["help"]?.string() ?? "",
      keys: [fields["key"], fields["keys"]].flatMap { $0.map { bindings.bind($0, to: entry.name) } ?? [] },
      position: entry.keyLocation.position)
    let inputs = fields["ask"].flatMap(inputs) ?? []
    let question = fields["confirm"].flatMap { field in templates.reading(field) { field.value(of: .string) }
    }
    guard let field = fields.requireOne(of: ConfigAction.Kind.allCases.map(\.rawValue)),
      let kind = ConfigAction.Kind(rawValue: field.name), let operand = operand(field, of: kind)
    else { return nil }

    var action = ConfigAction(declaration, kind: kind, operand: operand)
    action.inputs = inputs
    action.showsOutput = fields["output"]?.choice(["notice", "dialog"], noun: "output") == "dialog"
    action.timeout = fields["timeout"].flatMap { field in
      field.duration().flatMap { $0 > .zero ? $0 : field.reject(expecting: "more than 0") }
    }
    action.isConcurrent = fields["concurrent"]?.bool() ?? false
    for key in Self.jobKeys where kind != .run && kind != .sql {
      fields[key]?.reportAtKey("only an action with 'run' or 'sql' takes \(key.quoted)")
    }
    refuseSecretArguments(of: action, at: field)
    action.question = question.map { $0.slots.first?.template ?? Template([.text($0.value.string ?? "")]) }
    if kind == .run || kind == .exec, !field.isOverride {
      let command = SettingType.command.spelling(of: operand.value)
      let subject = "\(feature)'s action \(entry.name)"
      exposures.append(
        Exposure(
          "\(subject) runs \(command)", entry.node.value, shown: [Exposure.line(subject, runs: operand.value)]
        ))
    }
    if kind == .sql, !field.isOverride {
      exposures.append(
        Exposure(
          of: "\(feature)'s action \(entry.name)", written: entry,
          running: field.entry(named: "query") ?? field,
          on: field.entry(named: "database") ?? database))
    }
    return action
  }

  /// Any user of the machine can read a program's arguments.
  private func refuseSecretArguments(of action: ConfigAction, at field: Field) {
    let shown = action.operand.slots.flatMap {
      action.kind == .open ? $0.template.references : $0.template.referencesInArguments
    }
    guard let secret = shown.first(where: action.isSecret) else { return }
    field.report(secret.warningAgainstArguments)
  }

  /// Unless it says otherwise, an input with no default must be given, and one named as `password` is secret.
  private func inputs(_ field: Field) -> [Setting]? {
    field.entry(named: ConfigAction.confirmation)?.reportAtKey("that name is taken by 'confirm'")
    return field.settingDeclarations()?.map { input in
      var input = input
      let written = field.entry(named: input.name)
      if written?.entry(named: "required") == nil { input.isRequired = input.defaultValue == nil }
      if written?.entry(named: "secret") == nil {
        input.isSecret = input.type == .string && Credentials.isSureName(input.name)
      }
      return input
    }
  }

  /// SQL alone, or `{database, query}`.
  private func statement(_ field: Field) -> Value? {
    guard field.entry(named: "database") != nil || manifest.databaseSetting != nil else {
      return field.reject(
        "the plugin \(manifest.id) has no database, so write 'sql: {database: …, query: …}'")
    }
    guard field.isMapping else { return field.value(of: .sql) }
    guard let fields = field.fields(["database", "query"]), fields.require("query") != nil else { return nil }
    let members = fields.all.readAll { member in
      member.value(of: member.name == "query" ? .sql : .database).map { (member.name, $0) }
    }
    return members.map { .object(Value.Object($0)) }
  }

  private mutating func operand(_ field: Field, of kind: ConfigAction.Kind) -> TemplatedValue? {
    switch kind {
    case .run, .exec: return templates.reading(field) { field.expanding(with: nil).command() }
    case .copy: return templates.reading(field) { field.value(of: .string) }
    case .open: return templates.reading(field) { field.value(of: .url) }
    case .sql: return templates.reading(field) { statement(field) }
    case .send:
      guard let fields = field.fields(["feature", "action", "args"]),
        let feature = fields.require("feature"), let action = fields.require("action"),
        let names = [feature, action].readAll({ $0 === feature ? $0.featureID() : $0.string() })
      else { return nil }
      sends.append((feature, action))
      return templates.reading(field) {
        let arguments = fields["args"].map { $0.entries() == nil ? nil : $0.value() } ?? .null
        return arguments.map { ["feature": .string(names[0]), "action": .string(names[1]), "args": $0] }
      }
    }
  }
}
