import FacetChrome
import FacetHost
import FacetSimulation

/// Prints the screen as text and exits, once the features have loaded what they show first.
///
/// It waits for requests, for 10 seconds at most, but for no timer. It reads saved state and never writes it.
public struct HeadlessBackend: LiveBackend {
  /// Creates the backend.
  public init() {}

  /// `headless`.
  public var name: String { "headless" }

  /// False, so that it can run beside a terminal that has the same config.
  public var savesState: Bool { false }

  /// Prints the screen, or else the output of a feature that asked to exit.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 { try WorkspaceHost.run(self, with: factory) }

  /// Starts the features on virtual time, which no other backend could share.
  public func start(on host: WorkspaceHost) throws -> any Frontend {
    guard !host.hasFrontend else {
      throw FacetError(
        .invalid, "the headless backend prints one screen and ends the run, so it must come first")
    }
    return try ScreenDump(on: host)
  }
}
