import FacetKernel

/// Reads the `actions` of one feature.
struct ActionReader {
  static let keys =
    ConfigAction.Kind.allCases.map(\.rawValue) + ["key", "keys", "help", "confirm", "ask", "when", "allow"]
    + jobKeys
  /// What only a `run`, an `sql` or an `http` takes.
  private static let jobKeys = ["output", "timeout", "concurrent"]

  let manifest: Manifest
  let templates: TemplateCollector
  /// The feature's database as it is written, if it has one.
  private let database: Field?
  /// What each `send` names, to be checked once every feature has been read.
  private(set) var sends: [(feature: Field, action: Field)] = []
  /// What each `go` names, to be checked once the pages have been read.
  private(set) var destinations: [Field] = []
  private(set) var exposures: [Exposure] = []
  private var bindings = KeyBindings()
  /// The keys that the plugin's actions still have.
  var pluginKeys: [String: [Key]] = [:]

  /// `rebound` are the keys that the config gives the manifest's actions. The others yield to these actions.
  init(manifest: Manifest, settings: Field?, templates: TemplateCollector, rebound: [String: [Key]]) {
    database = manifest.databaseSetting.flatMap { settings?.entry(named: $0.name) }
    self.manifest = manifest
    self.templates = templates
    for (name, keys) in rebound { bindings.reserve(keys, for: name) }
  }

  mutating func read(_ entry: Field, of feature: String) -> ConfigAction? {
    guard entry.isWellNamed(entry.name, as: "an action"), let fields = entry.fields(Self.keys) else {
      return nil
    }
    let help = fields["help"].flatMap(templates.text)
    var declaration = Manifest.Action(
      name: entry.name, help: help?.outline ?? "",
      keys: [fields["key"], fields["keys"]].flatMap { $0.map { bindings.bind($0, to: entry.name) } ?? [] },
      position: entry.keyLocation.position)
    let inputs = fields["ask"].flatMap(AskReader(templates: templates).inputs) ?? []
    let question = fields["confirm"].flatMap(templates.text)
    let condition = fields["when"].flatMap(condition)
    guard let (field, kind, operand) = deed(in: fields, of: entry, feature: feature) else { return nil }
    if let own = manifest.action(named: entry.name), kind == .send, fields["key"] == nil,
      fields["keys"] == nil
    {
      declaration.keys = pluginKeys[own.name] ?? []
      if help == nil { declaration.help = own.help }
    }

    var action = ConfigAction(declaration, kind: kind, operand: operand)
    (action.inputs, action.question, action.condition) = (inputs, question, condition)
    action.help = help?.references.isEmpty == false ? help : nil
    action.allowed = fields["allow"]?.allowedNames()
    action.showsOutput = fields["output"]?.choice(["notice", "dialog"], noun: "output") == "dialog"
    action.timeout = fields["timeout"].flatMap { field in
      field.duration().flatMap { $0 > .zero ? $0 : field.reject(expecting: "more than 0") }
    }
    action.isConcurrent = fields["concurrent"]?.bool() ?? false
    for key in Self.jobKeys where !kind.isWork {
      fields[key]?.reportAtKey("only an action with 'run', 'sql' or 'http' takes \(key.quoted)")
    }
    if kind == .go { fields["ask"]?.reportAtKey("'go' only shows a page, so it takes no 'ask'") }
    refuseSecretArguments(of: action, at: field)
    refuseEarlyAnswers(in: action, fields)
    noteExposures(of: action, in: feature, entry: entry, operand: field)
    return action
  }

  /// With nothing else to do, an action with the name of one of the plugin's sends that.
  private mutating func deed(in fields: Fields, of entry: Field, feature: String)
    -> (Field, ConfigAction.Kind, TemplatedValue)?
  {
    let kinds = ConfigAction.Kind.allCases.map(\.rawValue)
    if manifest.action(named: entry.name) != nil, kinds.allSatisfy({ fields[$0] == nil }) {
      return (
        entry, .send,
        TemplatedValue(["feature": .string(feature), "action": .string(entry.name), "args": .null])
      )
    }
    guard let field = fields.requireOne(of: kinds), let kind = ConfigAction.Kind(rawValue: field.name) else {
      return nil
    }
    return operand(field, of: kind).map { (field, kind, $0) }
  }

  private mutating func noteExposures(
    of action: ConfigAction, in feature: String, entry: Field, operand field: Field
  ) {
    let (kind, operand) = (action.kind, action.operand)
    let subject = "\(feature)'s action \(entry.name)"
    for command in action.inputs.compactMap(\.options?.value) where !entry.isOverride {
      exposures.append(
        Exposure(
          "\(subject) lists options with \(SettingType.command.spelling(of: command))", entry.node.value,
          shown: [Exposure.line(subject, runs: command)]))
    }
    if kind == .http, !field.isOverride {
      let address = (field.entry(named: "url") ?? field).node.text ?? ""
      exposures.append(Exposure("\(subject) calls \(address.shortened(to: 400))", entry.node.value))
      exposures += Exposure.certificateRules(in: field, of: subject)
    }
    if kind == .run || kind == .exec, !field.isOverride {
      let command = SettingType.command.spelling(of: operand.value)
      exposures.append(
        Exposure(
          "\(subject) runs \(command)", entry.node.value, shown: [Exposure.line(subject, runs: operand.value)]
        ))
    }
    if kind == .sql, !field.isOverride {
      exposures.append(
        Exposure(
          of: subject, written: entry,
          running: field.entry(named: "query") ?? field,
          on: field.entry(named: "database") ?? database))
    }
  }

  /// Any user of the machine can read a program's arguments.
  private func refuseSecretArguments(of action: ConfigAction, at field: Field) {
    let shown = action.operand.slots.flatMap {
      action.kind == .open ? $0.template.references : $0.template.referencesInArguments
    }
    guard let secret = shown.first(where: action.isSecret) else { return }
    field.report(secret.warningAgainstArguments)
  }

  /// These are needed before the form has been filled in.
  private func refuseEarlyAnswers(in action: ConfigAction, _ fields: Fields) {
    let early = [
      "help": action.help?.references ?? [], "when": action.condition?.references ?? [],
      "ask": action.inputs.flatMap { ($0.prefill?.references ?? []) + ($0.options?.references ?? []) },
    ]
    for field in fields.all {
      guard let answer = early[field.name]?.first(where: action.isInput) else { continue }
      field.reportAtKey(
        "\(answer) has no value until the form has been filled in, so \(field.subject) cannot use it")
    }
  }

  private func condition(_ field: Field) -> ActionCondition? {
    guard let text = field.expanding(with: nil).string() else { return nil }
    guard !text.hasPrefix("${") else {
      return field.reject("a comparison has bare paths, as in self.row.STATUS == \"Running\"")
    }
    let written: Comparison
    do { written = try Comparison(parsing: text) } catch { return field.reject(error.message) }
    guard !written.paths.isEmpty else {
      return field.reject("this is always the same; one side must be a path, such as self.row.STATUS")
    }
    let references = written.paths.compactMap { templates.reference(to: $0, at: field) }
    guard references.count == written.paths.count else { return nil }
    return ActionCondition(written.replacingPaths(with: references.map(\.path)), references: references)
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
    case .http: return RequestReader(templates: templates).request(field)
    case .go:
      destinations.append(field)
      return field.pageTitle().map { TemplatedValue(.string($0)) }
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

extension TemplateCollector {
  /// Reads a text that may have references.
  func text(_ field: Field) -> Template? {
    reading(field) { field.value(of: .string) }.map {
      $0.slots.first?.template ?? Template([.text($0.value.string ?? "")])
    }
  }
}

extension Template {
  /// Its text, with dots for the values that are yet to come.
  fileprivate var outline: String {
    parts.map { if case .text(let text) = $0 { text } else { "…" } }.joined()
  }
}
