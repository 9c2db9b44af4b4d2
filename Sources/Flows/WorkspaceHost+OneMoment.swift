import FacetKernel
import FacetScreen
import FacetWorkspace

extension WorkspaceHost {
  /// Makes a front end that lets the features load what they show first, calls `show` once, and ends the run.
  ///
  /// It waits for requests but for no timer, and no effect runs during `show`. After 10 seconds it warns on standard
  /// error, and goes on. If a signal comes or a feature asks to exit meanwhile, `show` is not called.
  /// Its backend must be the first of the run.
  public func showOneMoment(_ show: @escaping (Viewer) throws -> Void) throws -> any Frontend {
    try OneMoment(on: self, size: nil) { try show($0.viewer) }
  }

  /// As ``showOneMoment(_:)``, with the viewer drawn in cells: at the size that `--size` asks for, or else 80 by 24.
  public func showOneScreen(_ show: @escaping (ViewerScreen) throws -> Void) throws -> any Frontend {
    let size =
      factory.screenSize.map { Size(width: $0.columns, height: $0.rows) }
      ?? Size.standard.limited(toRows: factory.configuration.inlineRows)
    return try OneMoment(on: self, size: size, show: show)
  }
}

/// Runs the features on virtual time, which no earlier front end could share.
private final class OneMoment: Frontend {
  private(set) var exitStatus: Int32?

  private unowned let host: WorkspaceHost
  private let simulated: SimulatedWorkspace
  private let isDrawn: Bool
  private let body: (ViewerScreen) throws -> Void

  init(on host: WorkspaceHost, size: Size?, show: @escaping (ViewerScreen) throws -> Void) throws(FacetError)
  {
    guard !host.hasFrontend, host.workspace == nil else {
      throw FacetError(.invalid, "a backend that shows one moment ends the run, so it must come first")
    }
    (self.host, isDrawn, body) = (host, size != nil, show)
    let simulation = Simulation(start: Date())
    host.onSignal(simulation.interrupt)
    simulated = try SimulatedWorkspace(size: size, simulation: simulation, options: host.options) {
      options throws(FacetError) in
      host.options = options
      return try host.makeViewer()
    }
  }

  func show() throws {
    simulated.load()
    guard host.signal == nil else { return }
    if isDrawn { simulated.viewerScreen.finish() }
    guard !host.isEnding else { return }
    try body(simulated.viewerScreen)
    exitStatus = 0
  }
}
