import FacetSystem

/// Serves the protocol on a Unix socket, beside the backend that runs.
package struct SocketBackend: Backend {
  private let socket: UnixSocket

  /// Listens from now on, so that a bad path is reported before anything starts.
  package init(path: String) throws(FacetError) { socket = try UnixSocket(listeningAt: path) }

  package var name: String { "socket" }

  /// That is for the backend that it runs beside to say.
  package var savesState: Bool { false }

  package func start(on host: WorkspaceHost) -> any Frontend { SocketServer(socket, on: host) }
}
