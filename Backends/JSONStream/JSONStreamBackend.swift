import FacetWorkspace

/// Serves the workspace as JSON-RPC on standard input and output, one message a line.
///
/// `docs/protocol.md` describes the messages.
public struct JSONStreamBackend: Backend {
  /// `json`.
  public var name: String { "json" }

  /// Creates the backend.
  public init() {}

  /// Serves until the end of input, a signal or a feature's request to exit, and returns the exit status.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 {
    try StdioTransport().serve(factory)
  }
}
