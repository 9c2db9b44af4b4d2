import FacetWorkspace

/// Serves the workspace as JSON-RPC on standard input and output, one message a line.
///
/// `docs/protocol.md` describes the messages.
public struct JSONStreamBackend: Backend {
  /// `json`.
  public var name: String { "json" }

  /// Creates the backend.
  public init() {}

  /// Takes standard output over. The features start with the first request, unless another backend starts them.
  public func start(on host: WorkspaceHost) -> any Frontend { StdioFrontend(on: host) }
}
