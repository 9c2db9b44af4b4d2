import FacetScreen

/// Prints the screen as text and exits, once the features have loaded what they show first.
///
/// It waits for requests, for 10 seconds at most, but for no timer. It reads saved state and never writes it.
public struct HeadlessBackend: Backend {
  /// Creates the backend.
  public init() {}

  /// `headless`.
  public var name: String { "headless" }

  /// False, so that it can run beside a terminal that has the same config.
  public var savesState: Bool { false }

  /// Prints the screen, unless a feature asks to exit first.
  public func start(on host: WorkspaceHost) throws -> any Frontend {
    try host.showOneScreen { [unowned host] in host.output = $0.rows.map { $0 + "\n" }.joined() }
  }
}
