import FacetWorkspace

/// Shows a workspace line by line, for a screen reader: it prints what has changed, and reads numbered choices.
public struct LinesBackend: Backend {
  /// What `--backend` calls it.
  public let name = "lines"
  /// What a config may say under `lines`.
  public let settingsDeclaration: String? =
    "rows: {type: int, default: 10, min: 1, help: Rows to read at once.}"

  /// Creates the backend.
  public init() {}

  /// Starts the features, and reads the first page out.
  public func start(on host: WorkspaceHost) throws -> any Frontend {
    Reader(try host.makeViewer(), rows: host.factory.settings(of: self)["rows"]?.int ?? 10)
  }
}
