import FacetKernel

/// All that was learned from one `config.yaml`.
package struct ConfigFile: Sendable {
  package var configuration = Configuration()
  /// The process plugins under `plugin_paths`.
  package var processPlugins: [Manifest] = []
  package var exposures: [Exposure] = []
  /// The manifests and included files that were read with it.
  package var files: [String] = []

  var themeName = Theme.standardName
  var customThemes: [(name: String, theme: Theme)] = []
  var backendSettings: [(name: String, settings: [Setting])] = []
  var pluginPaths: [String] = []
  /// Every entry of `features`, the disabled ones too.
  var features: [FeatureEntry] = []
  var hiddenPaths: [[String]] = []
}

/// What a config may name.
package struct Catalog: Sendable {
  package var pluginIDs: [String]
  /// Asked only for the plugins that a config uses, as decoding one takes time.
  package var manifest: @Sendable (String) throws -> Manifest?
  /// What a plugin itself finds wrong with its settings, by setting.
  package var mistakes: @Sendable (_ plugin: String, _ settings: Value.Object) -> [String: String] = { _, _ in
    [:]
  }
  /// The form of a plugin's view state, where that is known.
  package var stateSchema: @Sendable (_ plugin: String) -> Schema? = { _ in nil }
  /// `nil` where the config's `backend` plays no part, and so any name will do.
  package var backends: [String]?
  package var backendDeclarations: [BackendDeclaration] = []

  package init(
    pluginIDs: [String], backends: [String]? = nil, manifest: @escaping @Sendable (String) throws -> Manifest?
  ) {
    self.pluginIDs = pluginIDs
    self.backends = backends
    self.manifest = manifest
  }

  func adding(_ manifests: [Manifest]) -> Catalog {
    let added = manifests.map(\.id)
    var catalog = self
    catalog.pluginIDs = pluginIDs.filter { !added.contains($0) } + added
    catalog.manifest = { [manifest] id in try manifests.first { $0.id == id } ?? manifest(id) }
    catalog.mistakes = { [mistakes] id, settings in added.contains(id) ? [:] : mistakes(id, settings) }
    catalog.stateSchema = { [stateSchema] id in added.contains(id) ? nil : stateSchema(id) }
    return catalog
  }
}
