import FacetWorkspace

/// A config that is ready to run.
package struct Assembly: Sendable {
  package let config: ConfigFile
  /// It has no handlers and no state store: whoever runs it adds those.
  package var factory: WorkspaceFactory
}

/// Joins a config and a set of plugins into a workspace factory.
package struct Assembler: Sendable {
  /// The names that a config's `backend` may have. With `nil`, it may have any.
  package var backends: [String]?
  package var backendDeclarations: [BackendDeclaration] = []
  /// What `${NAME}` and `~` are looked up in.
  package var environment: [String: String]

  /// Where features work, if not beside their config.
  package var relocation: Relocation?
  private let name: String
  private var plugins: [Plugin]
  private let processPlugin: @Sendable (Manifest) -> Plugin

  /// `processPlugin` makes a plugin of each manifest under `plugin_paths`. By default such a one cannot start.
  package init(
    name: String, plugins: [Plugin], environment: [String: String],
    processPlugin: (@Sendable (Manifest) -> Plugin)? = nil
  ) {
    self.name = name
    self.plugins = plugins
    self.environment = environment
    self.processPlugin =
      processPlugin ?? { manifest in
        Plugin(manifest: manifest) { _ in
          throw FacetError(.unavailable, "\(name) does not run process plugins")
        }
      }
  }

  /// Offers configs another plugin, in place of any with the same id.
  package mutating func add(_ plugin: Plugin) { plugins = plugins.filter { $0.id != plugin.id } + [plugin] }

  package func assemble(_ document: YAMLDocument) throws(Diagnostics) -> Assembly {
    try document.read(assemble)
  }

  /// Reads a config from its place in a larger document. Returns `nil` after reporting its mistakes.
  package func assemble(_ field: Field) -> Assembly? {
    field.reading.relocation = relocation
    defer { field.reading.relocation = nil }
    guard let config = ConfigFile.read(field, catalog: catalog, environment: environment) else { return nil }
    var factory = WorkspaceFactory(
      configuration: config.configuration, plugins: plugins(with: config.processPlugins.map(relocated)))
    factory.name = name
    factory.environment = environment
    let folder = field.node.location.source.directory
    let directory = relocation.map { $0.counterpart(of: folder) ?? $0.copy } ?? folder
    factory.resolveArguments = { try $0.resolve(arguments: $1, directory: directory) }
    factory.resolveSettings = { try $0.resolve(settings: $1, directory: directory) }
    return Assembly(config: config, factory: factory)
  }

  /// Every plugin that a config could use, whatever mistakes it has outside `plugin_paths`.
  package func availablePlugins(for document: YAMLDocument) throws(Diagnostics) -> [Plugin] {
    let found = try document.read {
      ConfigFile.processPlugins(in: $0, catalog: catalog, environment: environment)
    }
    return plugins(with: found)
  }

  /// A plugin whose folder has been copied runs in the copy, as it may keep files beside its program.
  private func relocated(_ manifest: Manifest) -> Manifest {
    guard case .process(let command, let directory) = manifest.implementation,
      let copy = relocation?.counterpart(of: directory)
    else { return manifest }
    var manifest = manifest
    manifest.implementation = .process(command: command, directory: copy)
    return manifest
  }

  private func plugins(with found: [Manifest]) -> [Plugin] {
    plugins.filter { plugin in !found.contains { $0.id == plugin.id } } + found.map(processPlugin)
  }

  private var catalog: Catalog {
    var catalog = Catalog(pluginIDs: plugins.map(\.id), backends: backends) { [plugins] id in
      try plugins.first { $0.id == id }?.manifest
    }
    catalog.backendDeclarations = backendDeclarations
    catalog.mistakes = { [plugins] id, settings in plugins.first { $0.id == id }?.mistakes(settings) ?? [:] }
    catalog.stateSchema = { [plugins] id in plugins.first { $0.id == id }?.reflection?.stateSchema() }
    return catalog
  }
}
