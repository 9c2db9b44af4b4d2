import FacetKernel

/// One entry of `features`.
struct FeatureEntry: Sendable {
  var instance: Configuration.Instance
  var manifest: Manifest
  var isEnabled: Bool
  var exposure: Exposure?
}

struct FeatureReader {
  private static let keys = ["plugin", "title", "enabled", "persist", "settings", "keys"]

  private let catalog: Catalog
  /// False when a manifest could not be read: its plugin is then not also reported as unknown.
  private let isCatalogWhole: Bool
  /// A folder of `plugin_paths` that does not exist, where an unknown plugin was perhaps meant to be.
  private let missingFolder: String?
  private var manifests: [String: Manifest] = [:]

  init(catalog: Catalog, isCatalogWhole: Bool, missingFolder: String?) {
    self.missingFolder = missingFolder
    self.catalog = catalog
    self.isCatalogWhole = isCatalogWhole
  }

  mutating func read(_ entry: Field) -> FeatureEntry? {
    guard !entry.name.isEmpty, entry.name == entry.name.printable else {
      entry.reportAtKey("\(entry.subject) cannot be a feature's id")
      return nil
    }
    guard let manifest = manifest(for: entry) else { return nil }
    let fields = entry.fields(Self.keys, of: entry.name.printable) { name in
      manifest.settings.contains { $0.name == name }
        ? "settings" : manifest.action(named: name).map { _ in "keys" }
    }
    guard let fields else { return nil }
    let written =
      fields["settings"]
      ?? entry.child(.empty(at: entry.keyLocation), name: "settings", at: entry.keyLocation)
    let settings = written.settings(manifest.settings, of: manifest.id) ?? [:]
    var instance = Configuration.Instance(id: entry.name, manifest: manifest, settings: settings)
    instance.title = fields["title"]?.string() ?? instance.title
    instance.persists = fields["persist"]?.bool() ?? instance.persists
    if let keys = fields["keys"] {
      let defaults = manifest.actions.map { ($0.name, $0.keys) }
      instance.keys = KeyBindings.rebind(defaults, as: keys, noun: "action", of: manifest.id)
    }
    return FeatureEntry(
      instance: instance, manifest: manifest, isEnabled: fields["enabled"]?.bool() ?? true,
      exposure: Exposure(of: instance, manifest: manifest, written: written))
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
    if let missingFolder, let id = named?.node.text ?? (named == nil ? entry.name : nil),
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
    if let index = ids.index(ofName: entry.name) { return ids[index] }
    guard isCatalogWhole else { return nil }
    // Without a near match, the id is more likely a name of the user's own.
    let isSlip =
      entry.name.nearestMatch(in: ids) != nil || Self.keys.contains(entry.name)
      || entry.isScalar && !entry.isNull
    let message =
      isSlip
      ? "unknown plugin \(entry.subject)"
      : "unknown plugin \(entry.subject), and no 'plugin:' under it names one"
    entry.reportUnknown(message, candidates: ids)
    return nil
  }
}
