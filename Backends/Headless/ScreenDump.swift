import FacetChrome
import FacetHost
import FacetSimulation

/// Shows a workspace once, as text for the host to print.
final class ScreenDump: Frontend {
  private(set) var exitStatus: Int32?

  private unowned let host: WorkspaceHost
  private let simulated: SimulatedWorkspace

  init(on host: WorkspaceHost) throws(FacetError) {
    self.host = host
    let size =
      host.factory.screenSize.map { Size(width: $0.columns, height: $0.rows) }
      ?? Size.standard.limited(toRows: host.factory.configuration.inlineRows)
    let simulation = Simulation(start: Date())
    host.onSignal(simulation.interrupt)
    simulated = try SimulatedWorkspace(size: size, simulation: simulation, options: host.options) {
      options throws(FacetError) in
      host.options = options
      return try host.makeViewer()
    }
    simulated.chrome.viewer.recording(.resize(columns: size.width, rows: size.height)) {}
    if let page = host.factory.startPage { try simulated.chrome.viewer.show(page: page) }
  }

  func addWaits(to waits: inout WorkspaceHost.Waits) {}

  func takeInput(ready: [Int32]) {}

  func show() {
    simulated.load()
    guard host.signal == nil else { return }
    let chrome = simulated.chrome
    let rows = chrome.rows
    host.factory.journal?.noteEnding(screen: rows, status: chrome.exit?.status)
    host.output = chrome.exit.map { $0.output ?? "" } ?? rows.asLines
    exitStatus = chrome.exit?.status ?? 0
  }
}
