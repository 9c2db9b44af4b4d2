/// A way to show a workspace and take its input. A launcher is given backends, and runs the one that is chosen.
public protocol Backend: Sendable {
  /// What `--backend` and a config call it.
  var name: String { get }

  /// Whether a run may change saved state. One that only shows it can run beside another process.
  var savesState: Bool { get }

  /// Makes a workspace, shows it until the user is done, and shuts it down.
  ///
  /// - Returns: The process's exit status. Throwing prints the error, and exits with 1.
  func run(_ factory: WorkspaceFactory) throws -> Int32
}

extension Backend {
  /// True.
  public var savesState: Bool { true }
}
