import FacetChrome
import FacetSimulation
import FacetSystem

/// Prints the screen as text and exits, once the features have loaded what they show first.
///
/// It waits for requests, for 10 seconds at most, but for no timer. It reads saved state and never writes it.
public struct HeadlessBackend: Backend {
  /// Creates the backend.
  public init() {}

  /// `headless`.
  public var name: String { "headless" }

  /// False, so that it can run beside a terminal that has the same config.
  public var savesState: Bool { false }

  /// Prints the screen, or else the output of a feature that asked to exit.
  public func run(_ factory: WorkspaceFactory) throws -> Int32 {
    let size = factory.screenSize.map { Size(width: $0.columns, height: $0.rows) } ?? .standard
    let simulated = try SimulatedWorkspace(factory, size: size, simulation: Simulation(start: Date()))
    let chrome = simulated.chrome
    chrome.workspace.recording(.resize(columns: size.width, rows: size.height)) {}
    if let page = factory.startPage { try chrome.show(page: page) }
    simulated.load()
    let rows = chrome.rows
    factory.journal?.noteEnding(screen: rows, status: chrome.exit?.status)
    try simulated.shutDown()
    do {
      try Descriptor.standardOutput.write(chrome.exit.map { $0.output ?? "" } ?? rows.asLines)
    } catch {
      throw error.failure("cannot write the screen")
    }
    return chrome.exit?.status ?? 0
  }
}
