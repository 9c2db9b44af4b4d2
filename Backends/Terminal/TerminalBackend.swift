import FacetWorkspace

/// Shows a workspace in a terminal: full screen, or in the rows that the config gives as `inline`.
///
/// It draws on the terminal even when stdout is a pipe, so a tool can print its result for `$(tool)`.
public struct TerminalBackend: Backend {
  /// Creates the backend.
  public init() {}

  /// `terminal`.
  public var name: String { "terminal" }

  /// Opens the terminal and starts the features. The screen is not touched yet, so an error leaves it as it was.
  public func start(on host: WorkspaceHost) throws -> any Frontend { try TerminalFrontend(on: host) }
}
