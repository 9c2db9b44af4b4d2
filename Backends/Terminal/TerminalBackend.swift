import FacetChrome

/// Shows a workspace full screen in a terminal.
///
/// It draws on the terminal even when stdout is a pipe, so a tool can print its result for `$(tool)`.
public struct TerminalBackend: Backend {
  /// Creates the backend.
  public init() {}

  /// `terminal`.
  public var name: String { "terminal" }

  /// Runs until the user or a feature quits, and returns the exit status.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 { try Session(factory).run() }
}
