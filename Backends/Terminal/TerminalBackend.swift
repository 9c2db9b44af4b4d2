import FacetHost

/// Shows a workspace in a terminal: full screen, or in the rows that the config gives as `inline`.
///
/// It draws on the terminal even when stdout is a pipe, so a tool can print its result for `$(tool)`.
public struct TerminalBackend: LiveBackend {
  /// Creates the backend.
  public init() {}

  /// `terminal`.
  public var name: String { "terminal" }

  /// Runs until the user or a feature quits, and returns the exit status.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 { try WorkspaceHost.run(self, with: factory) }

  /// Opens the terminal and starts the features. The screen is not touched yet, so an error leaves it as it was.
  public func start(on host: WorkspaceHost) throws -> any Frontend { try TerminalFrontend(on: host) }
}
