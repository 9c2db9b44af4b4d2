/// A way to show a workspace and take its input. A launcher is given backends, and runs the one that is chosen.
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

  /// Makes a workspace, shows it until the user is done, and shuts it down.
  ///
  /// - Returns: The process's exit status. Throwing prints the error, and exits with 1.
  func run(_ factory: WorkspaceFactory) throws -> Int32
}

extension Backend {
  /// A backend saves unless it says otherwise.
  public var savesState: Bool { true }

  /// A backend has no settings unless it declares some.
  public var settingsDeclaration: String? { nil }
}
