/// All that is needed to start the configured features. Nothing runs until a backend makes a viewer.
public struct WorkspaceFactory: Sendable {
  /// The name of the tool that runs.
  public package(set) var name = "facet"
  /// The title of the page that `--page` asks for. It is one of the workspace's.
  public package(set) var startPage: String?
  /// The size that `--size` asks for, in cells.
  public package(set) var screenSize: (columns: Int, rows: Int)?
  /// The variables that the launcher was given, for the programs that a backend starts.
  public package(set) var environment: [String: String] = [:]

  package var configuration: Configuration
  package var plugins: [Plugin]
  /// The live ones.
  package var handlers = Handlers()
  /// With none, nothing is restored or saved.
  package var stateStore: (any StateStore)?
  package var log: (@Sendable (String) -> Void)?
  /// Whether the log gets each action too.
  package var logsActions = false
  /// The file that the action log goes to. Only a live run keeps one.
  package var locateActionLog: @Sendable (Configuration.ActionLog) throws(FacetError) -> String? = { _ in nil
  }
  package var reloader: Reloader?
  /// Throws if a plugin's program may not be started from its files as they are now.
  package var checkTrust: @Sendable (Manifest) throws(FacetError) -> Void = { _ in }
  /// What the last build of the tool left, under `facet dev`.
  package var handover: Handover?
  package var journal: (any Journal)?
  /// Ends the programs that live handlers have started, and lets their writes finish.
  package var endLiveWork: @Sendable () -> Void = {}
  /// Checks the settings of a feature that is opened while running, and fills in the defaults.
  package var resolveSettings: @Sendable (Manifest, Value.Object) throws -> Value.Object = {
    manifest, given in
    Value.Object(manifest.settings.map { ($0.name, given[$0.name] ?? $0.defaultValue ?? .null) })
  }

  /// Checks the arguments that an action declares, and fills in the defaults.
  package var resolveArguments: @Sendable (Manifest.Action, Value.Object) throws -> Value.Object = { $1 }

  package init(configuration: Configuration, plugins: [Plugin]) {
    self.configuration = configuration
    self.plugins = plugins
  }

  /// Starts the features, and returns a viewer of them. The caller must run the work that is queued.
  package func makeWorkspace(
    _ options: Workspace.Options = .init(), seat: Workspace.Seat = .firstFree, person: Person = .owner
  )
    throws(FacetError) -> Viewer
  {
    var options = options
    journal?.prepare(&options)
    let workspace = try Workspace(self, options: options)
    journal?.begin(workspace.makeViewer())
    return workspace.makeViewer(seat, for: person)
  }

  package func plugin(_ id: String) throws(FacetError) -> Plugin {
    guard let plugin = plugins.first(where: { $0.id == id }) else {
      throw FacetError(.notFound, "unknown plugin \(id.quoted)\(id.suggestion(from: plugins.map(\.id)))")
    }
    return plugin
  }
}
