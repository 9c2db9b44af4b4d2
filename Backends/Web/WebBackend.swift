import FacetWorkspace

/// Shows the workspace as a web page, to any number of browser tabs.
///
///     launcher.backends.append(WebBackend())
///
/// `docs/backends.md` describes the page, and who may come in.
public struct WebBackend: Backend {
  /// `web`.
  public var name: String { "web" }

  /// `port`, `host` and `open`; and for a team `url`, `people` and `proxy`.
  public var settingsDeclaration: String? { WebSettings.declaration }

  /// Creates the backend.
  public init() {}

  /// Refuses secrets that are short or shared, and names that nobody may have.
  public func mistakes(in settings: Value) -> [[String]: String] { WebSettings(settings).mistakes }

  /// Listens, and starts the features.
  public func start(on host: WorkspaceHost) throws -> any Frontend { try WebFrontend(on: host) }
}
