import FacetWorkspace

/// Shows the workspace as a web page, to any number of browser tabs.
///
///     launcher.backends.append(WebBackend())
///
/// `docs/browser.md` describes the page, and what keeps others out of it.
public struct WebBackend: Backend {
  /// `web`.
  public var name: String { "web" }

  /// `port`, `host` and `open`.
  public var settingsDeclaration: String? {
    """
    port: {type: int, default: 0, min: 0, max: 65535, help: The port to listen on. 0 takes a free one.}
    host: {type: string, default: 127.0.0.1, help: The address to listen on.}
    open: {type: bool, default: false, help: Whether to open the page in a browser.}
    """
  }

  /// Creates the backend.
  public init() {}

  /// Listens, and starts the features.
  public func start(on host: WorkspaceHost) throws -> any Frontend {
    let settings = host.factory.settings(of: self)
    let listener = try Listener(
      host: settings["host"]?.string ?? "127.0.0.1", port: settings["port"]?.int ?? 0)
    return try WebFrontend(serving: listener, on: host, opensBrowser: settings["open"] == true)
  }
}
