import FacetKernel

/// Checks what features say of one another, once all have been read.
struct LinkChecker {
  private struct Use {
    let reference: Reference
    let field: Field
    let owner: String
    let isEnabled: Bool
    let isSetting: Bool
    /// The names under `ask`, if it is in an action that has some.
    let inputs: [String]

    var isInput: Bool { reference.path.feature == ConfigAction.inputScope && !inputs.isEmpty }
  }

  var sends: [(feature: Field, action: Field, isEnabled: Bool)] = []
  var destinations: [Field] = []
  private var uses: [Use] = []

  mutating func add(
    _ collector: TemplateCollector, from start: Int = 0, of feature: FeatureEntry, areSettings: Bool = false,
    action: ConfigAction? = nil
  ) {
    let inputs = action?.inputs.map(\.name) ?? []
    // A request is made once for each element of a list in its address.
    let address = action?.kind == .http ? action?.operand.slots.first { $0.place == ["url"] }?.template : nil
    for (field, template) in collector.found[start...] {
      let isPaired = template.listReferences.allSatisfy {
        $0.path.list == address?.listReferences.first?.path.list
      }
      if let mistake = template.listMistake(isRepeated: template == address || isPaired) {
        field.report(mistake)
      }
    }
    uses += collector.found[start...].flatMap { field, template in
      template.references.filter { $0.given == nil }.map {
        Use(
          reference: $0, field: field, owner: feature.instance.id, isEnabled: feature.isEnabled,
          isSetting: areSettings, inputs: inputs)
      }
    }
  }

  /// `ids` also has the features that could not be read, which are then not reported as unknown too.
  func check(among features: [FeatureEntry], ids: [String], stateSchema: (_ plugin: String) -> Schema?) {
    let entries = Dictionary(features.map { ($0.instance.id, $0) }) { first, _ in first }
    let followed = uses.filter { !$0.isInput }.compactMap {
      entries[$0.reference.path.feature]?.instance.plugin
    }
    let schemas = Dictionary(uniqueKeysWithValues: Set(followed).map { ($0, stateSchema($0) ?? .any) })
    for use in uses {
      let schema =
        use.isInput ? nil : entries[use.reference.path.feature].flatMap { schemas[$0.instance.plugin] }
      if let problem = problem(with: use, entries, ids) {
        use.field.report(problem)
      } else if case .missing(let explanation) = schema?.lookUp(use.reference.path) {
        use.field.report("\(use.reference) can never have a value: \(explanation)")
      }
    }
    for (feature, action, isEnabled) in sends {
      guard let id = feature.featureID() else { continue }
      guard ids.contains(id) else {
        feature.report("unknown feature \(id.quoted)\(feature.suggestion(for: id, amongIDs: ids))")
        continue
      }
      guard let target = entries[id], let name = action.string() else { continue }
      let names = target.manifest.actions.map(\.name) + target.instance.actions.map(\.name)
      if !names.contains(name) {
        action.report("unknown action \(name.quoted) for \(id)\(name.suggestion(from: names))")
      } else if let sent = target.instance.action(named: name), sent.kind == .send,
        !sent.isGuard(of: id) || target.manifest.action(named: name) == nil
      {
        action.report("\(name.quoted) is a 'send' too; name the action that it sends")
      } else if isEnabled, !target.isEnabled {
        feature.report("the feature \(id.quoted) is disabled")
      }
    }
    reportCycle()
    reportPersonalSources(among: entries)
  }

  /// Each person's choice would otherwise start a copy of a service, which nobody else could see or stop.
  private func reportPersonalSources(among entries: [String: FeatureEntry]) {
    for use in uses where use.isSetting && use.isEnabled {
      let source = use.reference.path.feature
      guard let owner = entries[use.owner], owner.instance.scope == .viewer,
        let setting = owner.manifest.settings.first(where: {
          $0.isCommon && owner.instance.settings[$0.name]?.isNull == false
        }),
        entries[source].map({ $0.instance.scope == .viewer }) ?? (source == Person.referenceName)
      else { continue }
      let advice = entries[source] == nil ? "" : "; give \(source.quoted) 'scope: shared'"
      use.field.report(
        "with \(setting.name.quoted) this is one for everybody, but \(use.reference) differs from person to person\(advice)"
      )
    }
  }

  func checkDestinations(among titles: [String]) {
    for field in destinations {
      guard let title = field.pageTitle(), !titles.contains(title) else { continue }
      field.report("unknown page \(title.quoted)\(title.suggestion(from: titles))")
    }
  }

  private func problem(with use: Use, _ entries: [String: FeatureEntry], _ ids: [String]) -> String? {
    let (reference, id) = (use.reference, use.reference.path.feature)
    if use.isInput {
      guard case .name(let name) = reference.path.steps.first, !use.inputs.contains(name) else { return nil }
      return "this action asks for no \(name.quoted)\(name.suggestion(from: use.inputs))"
    }
    if id == Person.referenceName, !ids.contains(id) {
      return reference.path.steps == [.name("name")]
        ? nil : "\(reference) can never have a value: a viewer has only a 'name'"
    }
    guard ids.contains(id) else {
      let hint =
        switch id {
        case ConfigAction.inputScope: "; only an action with 'ask' has inputs"
        case Reference.inputsName: "; this file declares no 'inputs'"
        default: use.field.suggestion(for: id, amongIDs: ids)
        }
      let escape = id.nearestMatch(in: ids) == nil ? " (for the text itself, write '$${')" : ""
      return "unknown feature \(id.quoted) in \(reference)\(hint)\(escape)"
    }
    guard use.isEnabled, entries[id]?.isEnabled == false, reference.fallback == nil else { return nil }
    return
      "the feature \(id.quoted) is disabled, so \(reference) needs a default, as in ${\(reference.path):-text}"
  }

  /// A feature whose settings depend on itself could never start.
  private func reportCycle() {
    var edges = uses.filter { $0.isSetting && $0.isEnabled }
    // What is left, once those that lead to a feature with no references are gone, leads into a cycle.
    while case let owners = Set(edges.map(\.owner)),
      edges.contains(where: { !owners.contains($0.reference.path.feature) })
    {
      edges.removeAll { !owners.contains($0.reference.path.feature) }
    }
    var trail: [Use] = []
    var next = edges.first
    while let use = next {
      if let start = trail.firstIndex(where: { $0.owner == use.owner }) {
        let names = (trail[start...].map(\.owner) + [use.owner]).joined(separator: " → ")
        return use.field.report("the settings of features refer to one another in a circle: \(names)")
      }
      trail.append(use)
      next = edges.first { $0.owner == use.reference.path.feature }
    }
  }
}
