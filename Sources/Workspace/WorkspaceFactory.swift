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
  /// Whether the log gets each action too.
  package var logsActions = false
  package var environment: [String: String] = [:]
  package var reloader: Reloader?
  package var journal: (any Journal)?
  /// The backends that show the workspace beside the one that is run.
  package var companions: [any Backend] = []
  /// Ends the programs that live handlers have started, and lets their writes finish.
  package var endLiveWork: @Sendable () -> Void = {}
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
  ) throws(FacetError) -> Viewer {
    try checkIsAlone()
    var options = Workspace.Options()
    options.handlers = handlers
    options.onChange = onChange
    return try makeWorkspace(options)
  }

  /// A backend's own settings from the config, with their defaults. See ``Backend/settingsDeclaration``.
  public func settings(of backend: some Backend) -> Value {
    .object(configuration.backendSettings[backend.name] ?? [:])
  }

  /// Throws if there are companions, which only a host can run.
  package func checkIsAlone() throws(FacetError) {
    guard !companions.isEmpty else { return }
    throw FacetError(
      .unavailable, "this backend has a loop of its own, so it cannot run beside another or with --listen")
  }

  /// Starts the features, and returns a viewer of them.
  package func makeWorkspace(_ options: Workspace.Options, seat: Workspace.Seat = .firstFree)
    throws(FacetError) -> Viewer
  {
    var options = options
    journal?.prepare(&options)
    let workspace = try Workspace(self, options: options)
    journal?.begin(workspace.makeViewer())
    return workspace.makeViewer(seat)
  }

  package func plugin(_ id: String) throws(FacetError) -> Plugin {
    guard let plugin = plugins.first(where: { $0.id == id }) else {
      throw FacetError(.notFound, "unknown plugin \(id.quoted)\(id.suggestion(from: plugins.map(\.id)))")
    }
    return plugin
  }
}
