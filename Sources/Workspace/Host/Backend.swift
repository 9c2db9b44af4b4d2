/// A way to show a workspace and take its input. A launcher is given backends, and starts those that are chosen.
///
/// It leaves the loop, signals, reloading and ending to a ``WorkspaceHost``, so several can show one workspace at once.
public protocol Backend: Sendable {
  /// What `--backend` and a config call it.
  var name: String { get }

  /// Whether a run may change saved state. One that only shows it can run beside another process.
  var savesState: Bool { get }

  /// Its own settings, in YAML as under a manifest's `settings`. A config gives them under the backend's name,
  /// and ``WorkspaceFactory/settings(of:)`` has them checked and complete.
  ///
  ///     let settingsDeclaration: String? = "port: {type: int, default: 0, help: Where to listen.}"
  var settingsDeclaration: String? { get }

  /// What is wrong with settings that have the declared types, by the path of each mistake, such as `["rows"]`.
  /// `facet check`, a launch and a reload report them at their lines.
  func mistakes(in settings: Value) -> [[String]: String]

  /// Makes what shows the workspace, on the host's thread. Throwing ends the run with the error.
  func start(on host: WorkspaceHost) throws -> any Frontend
}

extension Backend {
  /// A backend saves unless it says otherwise.
  public var savesState: Bool { true }

  /// A backend has no settings unless it declares some.
  public var settingsDeclaration: String? { nil }

  /// Finds none.
  public func mistakes(in settings: Value) -> [[String]: String] { [:] }
}

extension WorkspaceHost {
  /// A backend's own settings as of the last reload, which changes a viewer's ``Viewer/revision``.
  public func settings(of backend: some Backend) -> Value {
    (workspace?.factory ?? factory).settings(of: backend)
  }
}

extension WorkspaceFactory {
  /// A backend's own settings from the config, with their defaults. See ``Backend/settingsDeclaration``.
  public func settings(of backend: some Backend) -> Value {
    .object(configuration.backendSettings[backend.name] ?? [:])
  }
}
