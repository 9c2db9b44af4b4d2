/// All that is needed to start the configured features. Nothing runs until a backend makes a workspace.
public struct WorkspaceFactory: Sendable {
  /// The name of the tool that runs.
  public package(set) var name = "facet"
  /// The title of the page that `--page` asks for. It is one of the workspace's.
  public package(set) var startPage: String?

  /// The size that `--size` asks for, in cells.
  package var screenSize: (columns: Int, rows: Int)?
  package var configuration: Configuration
  package var plugins: [Plugin]
  /// The live ones.
  package var handlers = Handlers()
  /// With none, nothing is restored or saved.
  package var stateStore: (any StateStore)?
  package var log: (@Sendable (String) -> Void)?
  package var environment: [String: String] = [:]
  package var reloader: Reloader?
  package var journal: (any Journal)?
  /// Checks the settings of a feature that is opened while running, and fills in the defaults.
  package var resolveSettings: @Sendable (Manifest, Value.Object) throws -> Value.Object = {
    manifest, given in
    Value.Object(manifest.settings.map { ($0.name, given[$0.name] ?? $0.defaultValue ?? .null) })
  }

  package init(configuration: Configuration, plugins: [Plugin]) {
    self.configuration = configuration
    self.plugins = plugins
  }

  /// Restores and starts the features.
  ///
  /// - Parameters:
  ///   - handlers: Answers to requests that are the backend's business, such as those of ``HostApp``.
  ///   - onChange: Called, on any thread, when there is something new to show. It should only wake the backend.
  public func makeWorkspace(
    handlers: Handlers = Handlers(), onChange: @escaping @Sendable () -> Void = {}
  ) throws(FacetError) -> Workspace {
    var options = Workspace.Options()
    options.handlers = handlers
    options.onChange = onChange
    return try makeWorkspace(options)
  }

  package func makeWorkspace(_ options: Workspace.Options) throws(FacetError) -> Workspace {
    var options = options
    journal?.prepare(&options)
    let workspace = try Workspace(self, options: options)
    journal?.begin(workspace)
    return workspace
  }

  package func plugin(_ id: String) throws(FacetError) -> Plugin {
    guard let plugin = plugins.first(where: { $0.id == id }) else {
      throw FacetError(.notFound, "unknown plugin \(id.quoted)\(id.suggestion(from: plugins.map(\.id)))")
    }
    return plugin
  }
}
