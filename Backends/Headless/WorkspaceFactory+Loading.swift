import FacetSimulation

extension WorkspaceFactory {
  /// Starts the features, lets them load what they show first, and shuts them down after `body`.
  ///
  /// This is for a backend that shows one moment, as ``HeadlessBackend`` does. It waits for requests but for no
  /// timer, and no effect runs during `body`. After 10 seconds it warns on standard error, and goes on.
  public func withLoadedWorkspace<Output>(_ body: (Viewer) throws -> Output) throws -> Output {
    try checkIsAlone()
    let simulated = try SimulatedWorkspace(self, size: nil, simulation: Simulation(start: Date()))
    simulated.load()
    let output = try body(simulated.chrome.viewer)
    try simulated.shutDown()
    return output
  }
}
