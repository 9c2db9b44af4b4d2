import FacetKernel

/// One entry of `features`.
struct FeatureEntry: Sendable {
  var instance: Configuration.Instance
  var manifest: Manifest
  var isEnabled: Bool
  var exposures: [Exposure] = []
}

struct FeatureReader {
  private static let keys = [
    "plugin", "title", "enabled", "persist", "scope", "settings", "keys", "actions", "allow",
  ]

  /// What has to be checked once every feature has been read.
  private var links = LinkChecker()

  private let catalog: Catalog
  /// False when a manifest could not be read: its plugin is then not also reported as unknown.
  private let isCatalogWhole: Bool
  /// A folder of `plugin_paths` that does not exist, where an unknown plugin was perhaps meant to be.
  private let missingFolder: String?
  private let ids: Set<String>
  private var manifests: [String: Manifest] = [:]

  init(catalog: Catalog, isCatalogWhole: Bool, missingFolder: String?, ids: [String]) {
    self.ids = Set(ids)
    self.missingFolder = missingFolder
    self.catalog = catalog
    self.isCatalogWhole = isCatalogWhole
  }

  mutating func read(_ entry: Field) -> FeatureEntry? {
    guard !entry.typedName.isEmpty, entry.name == entry.name.printable else {
      entry.reportAtKey("\(entry.subject) cannot be a feature's id")
      return nil
    }
    guard var manifest = manifest(for: entry) else { return nil }
    let fields = entry.fields(Self.keys, of: entry.typedName.printable) { name in
      manifest.settings.contains { $0.name == name }
        ? "settings" : manifest.action(named: name).map { _ in "keys" }
    }
    guard let fields else { return nil }
    let written =
      fields["settings"]
      ?? entry.child(.empty(at: entry.keyLocation), name: "settings", at: entry.keyLocation)
    let inSettings = TemplateCollector(features: ids, owner: entry.name)
    let settings = inSettings.reading(written) {
      written.settings(manifest.settings, of: manifest.id).map(Value.object)
    }
    if let settings, let values = settings.value.object {
      manifest = manifest.narrowed(to: values)
      reportMistakes(in: settings, of: manifest, at: written)
    }
    var instance = Configuration.Instance(
      id: entry.name, manifest: manifest, settings: settings?.value.object ?? [:])
    instance.settingSlots = settings?.slots ?? []
    instance.folder = entry.keyLocation.source.directory
    instance.persists = fields["persist"]?.bool() ?? instance.persists
    instance.scope = fields["scope"]?.scope() ?? instance.scope
    instance.allowed = fields["allow"]?.allowedNames()
    if let keys = fields["keys"] {
      let defaults = manifest.actions.map { ($0.name, $0.keys) }
      instance.keys = KeyBindings.rebind(defaults, as: keys, noun: "action", of: manifest.id)
    }
    let inTitle = TemplateCollector(features: ids, owner: entry.name)
    if let field = fields["title"], let title = inTitle.reading(field, { field.value(of: .string) }) {
      instance.titleTemplate = title.slots.first?.template
      if title.slots.isEmpty { instance.title = title.value.string ?? instance.title }
    }

    var feature = FeatureEntry(
      instance: instance, manifest: manifest, isEnabled: fields["enabled"]?.bool() ?? true)
    feature.exposures =
      Exposure.all(of: instance, manifest: manifest, written: written) + inSettings.exposures
    links.add(inSettings, of: feature, areSettings: true)
    links.add(inTitle, of: feature)
    readActions(fields, into: &feature)
    return feature
  }

  func checkLinks(among features: [FeatureEntry], ids: [String]) {
    links.check(among: features, ids: ids, stateSchema: catalog.stateSchema)
  }

  func checkDestinations(among pages: [WorkspacePage]) { links.checkDestinations(among: pages.map(\.title)) }

  /// A setting with references is not judged: it has no value yet.
  private func reportMistakes(in settings: TemplatedValue, of manifest: Manifest, at written: Field) {
    let waiting = Set(settings.slots.compactMap(\.place.first))
    let mistakes = catalog.mistakes(manifest.id, settings.value.object ?? [:])
    for (name, message) in mistakes.sorted(by: <) where !waiting.contains(name) {
      (written.entry(named: name) ?? written).report(message.printable)
    }
  }

  private mutating func readActions(_ fields: Fields, into feature: inout FeatureEntry) {
    guard let entries = fields["actions"]?.entries() else { return }
    let rebound = feature.instance.keys.filter { fields["keys"]?.entry(named: $0.key) != nil }
    let templates = TemplateCollector(features: ids, owner: feature.instance.id)
    var reader = ActionReader(
      manifest: feature.manifest, settings: fields["settings"], templates: templates, rebound: rebound)
    for entry in entries {
      let start = templates.found.count
      reader.pluginKeys = feature.instance.keys
      guard let action = reader.read(entry, of: feature.instance.id) else { continue }
      links.add(templates, from: start, of: feature, action: action)
      feature.instance.actions.append(action)
      feature.instance.keys = feature.instance.keys.mapValues {
        $0.filter { !action.declaration.keys.contains($0) }
      }
      feature.instance.keys[action.name] = action.declaration.keys
    }
    links.sends += reader.sends.map { ($0.feature, $0.action, feature.isEnabled) }
    if feature.isEnabled { links.destinations += reader.destinations }
    feature.exposures += reader.exposures + templates.exposures
  }

  private mutating func manifest(for entry: Field) -> Manifest? {
    guard let id = pluginID(for: entry) else { return nil }
    do {
      manifests[id] = try manifests[id] ?? catalog.manifest(id)
      return manifests[id]
    } catch {
      return entry.reject("the manifest of \(id.quoted) cannot be read: \(error)")
    }
  }

  private func pluginID(for entry: Field) -> String? {
    let ids = catalog.pluginIDs
    let named = entry.entry(named: "plugin")
    if let missingFolder, let id = named?.node.text ?? (named == nil ? entry.typedName : nil),
      id.nearestMatch(in: ids) == nil, ids.index(ofName: id) == nil
    {
      entry.reportAtKey(
        "unknown plugin \(id.quoted); \(missingFolder.quoted), in 'plugin_paths', does not exist")
      return nil
    }
    if let field = named {
      guard isCatalogWhole || field.node.text.flatMap(ids.index(ofName:)) != nil else { return nil }
      return field.choice(ids, noun: "plugin")
    }
    if let index = ids.index(ofName: entry.typedName) { return ids[index] }
    guard isCatalogWhole else { return nil }
    // Without a near match, the id is more likely a name of the user's own.
    let isSlip =
      entry.typedName.nearestMatch(in: ids) != nil || Self.keys.contains(entry.typedName)
      || entry.isScalar && !entry.isNull
    let message =
      isSlip
      ? "unknown plugin \(entry.typedName.quoted)"
      : "unknown plugin \(entry.typedName.quoted), and no 'plugin:' under it names one"
    entry.reportUnknown(message, candidates: ids)
    return nil
  }
}
