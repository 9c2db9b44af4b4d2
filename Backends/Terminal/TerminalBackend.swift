import FacetWorkspace

/// Shows a workspace in a terminal: full screen, or in the rows that the config gives as `inline`.
///
/// It draws on the terminal even when stdout is a pipe, so a tool can print its result for `$(tool)`.
///
/// An inline frame is erased when the run ends or is suspended, and nothing above its first row ever is. Old
/// rows can stay above it if rewrapping pushes them off the screen, or if the terminal is narrowed while
/// `focus_cursor` has the cursor further down. With fewer than five rows it has no hints.
///
/// It asks the terminal nothing at the start. A terminal that reports no size is taken to be 80 by 24.
/// Terminals disagree on the width of emoji and of some scripts, so the cursor is placed anew after each such
/// character. With no terminal at all, the run exits with 1.
public struct TerminalBackend: Backend {
  /// Creates the backend.
  public init() {}

  /// `terminal`.
  public var name: String { "terminal" }

  /// Opens the terminal and starts the features. The screen is not touched yet, so an error leaves it as it was.
  public func start(on host: WorkspaceHost) throws -> any Frontend { try TerminalFrontend(on: host) }
}
