import FacetHost

/// Serves the workspace as JSON-RPC on standard input and output, one message a line.
///
/// `docs/protocol.md` describes the messages.
public struct JSONStreamBackend: LiveBackend {
  /// `json`.
  public var name: String { "json" }

  /// Creates the backend.
  public init() {}

  /// Serves until the end of input, a signal or a feature's request to exit, and returns the exit status.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 { try WorkspaceHost.run(self, with: factory) }

  /// Takes standard output over. The features start with the first request, unless another backend starts them.
  public func start(on host: WorkspaceHost) -> any Frontend { StdioFrontend(on: host) }
}
