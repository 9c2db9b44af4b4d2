import FacetConfig
import FacetKernel

/// The features, actions, pages and capabilities that a flow may name. If its config is broken, any will do.
final class KnownNames {
  let team: Team
  /// Those who have taken part so far.
  var people = [Person.owner]
  private let factory: WorkspaceFactory?
  /// The ids of the plugins under `plugins`.
  private let replayed: [String]
  /// Those of the config, and those that steps have opened so far.
  private var features: [(id: String, plugin: String)]
  /// By plugin. Deriving them is slow.
  private var stateSchemas: [String: Schema] = [:]
  private var actionSchemas: [String: [Schema.Case]] = [:]

  init(_ factory: WorkspaceFactory?, replayed: [String]) {
    self.replayed = replayed
    self.factory = factory
    team = Team(factory?.configuration)
    features = factory?.configuration.instances.map { ($0.id, $0.plugin) } ?? []
  }

  func instance(_ id: String) -> Configuration.Instance? {
    factory?.configuration.instances.first { $0.id == id }
  }

  func feature(_ field: Field) -> String? { name(field, among: features.map(\.id), noun: "feature") }

  /// Reads `feature`, which may be left out where there is only one.
  func feature(in fields: Fields) -> String? {
    fields["feature"] == nil && features.count == 1
      ? features[0].id : fields.require("feature").flatMap(feature)
  }

  func contains(featureAtKeyOf field: Field) -> Bool {
    guard let mistake = mistake(inFeature: field.name) else { return true }
    field.reportAtKey(mistake)
    return false
  }

  func mistake(inFeature id: String) -> String? {
    let ids = features.map(\.id)
    return factory == nil || ids.contains(id)
      ? nil : "unknown feature \(id.quoted)\(id.suggestion(from: ids))"
  }

  func stateSchema(of feature: String) -> Schema {
    guard let plugin = plugin(of: feature) else { return .any }
    if stateSchemas[plugin.id] == nil { stateSchemas[plugin.id] = plugin.reflection?.stateSchema() }
    return stateSchemas[plugin.id] ?? .any
  }

  /// Forgets the features that steps have opened, and the people whom they have named.
  func forgetSteps() {
    features.removeAll { instance($0.id) == nil }
    people = [.owner]
  }

  func isReplayed(_ feature: String) -> Bool {
    factory == nil || features.contains { $0.id == feature && replayed.contains($0.plugin) }
  }

  func plugin(_ field: Field) -> String? {
    name(field, among: factory?.plugins.map(\.id) ?? [], noun: "plugin")
  }

  /// Reads the id of a feature that a step opens.
  func addFeature(_ field: Field, plugin: String) -> String? {
    guard let id = field.nonEmptyString() else { return nil }
    guard instance(id) == nil else { return field.reject("the config already has a feature \(id.quoted)") }
    features = features.filter { $0.id != id } + [(id, plugin)]
    return id
  }

  func page(_ field: Field) -> String? {
    name(field, among: factory?.configuration.shownPages().map(\.title) ?? [], noun: "page")
  }

  func capability(_ field: Field) -> String? {
    let declared = factory?.plugins.flatMap { (try? $0.manifest.capabilities) ?? [] } ?? []
    return name(
      field, among: Set(BuiltInRequests.capabilities + declared).sorted(), noun: "capability")
  }

  func operation(_ field: Field, of capability: String) -> String? {
    let operations = BuiltInRequests.all.filter { $0.capability == capability }.map { $0.operation }
    return operations.isEmpty ? field.string() : field.choice(operations, noun: "operation")
  }

  func action(_ field: Field, of feature: String) -> String? {
    guard let manifest = try? plugin(of: feature)?.manifest else { return field.string() }
    let fromViews: [String] = (actions(of: feature) ?? []).filter { $0.isEffectOnly == false }.map(\.name)
    var names: [String] = manifest.actions.map(\.name)
    names += fromViews.filter { manifest.action(named: $0) == nil }
    names += instance(feature)?.actions.map(\.name) ?? []
    return field.choice(names, noun: "action")
  }

  /// The arguments that an action takes, if that can be known.
  func parameters(of action: String, in feature: String) -> [Schema.Field]? {
    if let added = instance(feature)?.action(named: action) { return added.fields }
    return (try? plugin(of: feature)?.manifest)?.action(named: action)?.parameters
      ?? actions(of: feature)?.fields(of: action)
  }

  /// Every case of a feature's action type, if that can be known.
  func actions(of feature: String) -> [Schema.Case]? {
    guard let plugin = plugin(of: feature) else { return nil }
    if actionSchemas[plugin.id] == nil { actionSchemas[plugin.id] = plugin.reflection?.actions() }
    return actionSchemas[plugin.id]
  }

  private func plugin(of feature: String) -> Plugin? {
    features.first { $0.id == feature }.flatMap { try? factory?.plugin($0.plugin) }
  }

  private func name(_ field: Field, among names: [String], noun: String) -> String? {
    factory == nil ? field.string() : field.choice(names, noun: noun)
  }
}
