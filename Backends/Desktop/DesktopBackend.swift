import FacetWorkspace

/// Shows the workspace in a native window, which the program `facet-desktop` draws. Nothing of GTK is linked here.
///
///     launcher.backends.append(DesktopBackend())
///
/// `docs/backends.md` describes the window.
public struct DesktopBackend: Backend {
  /// `desktop`.
  public var name: String { "desktop" }

  /// Creates the backend.
  public init() {}

  /// Starts `facet-desktop`, from beside this program or from the `PATH`.
  public func start(on host: WorkspaceHost) throws -> any Frontend { try DesktopFrontend(on: host) }
}
