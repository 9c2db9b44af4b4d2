import FacetKernel
import FacetScreen
import FacetSystem

/// A workspace drawn off screen, on virtual time. Its effects run only inside ``settle()`` and ``advance(by:)``.
package final class SimulatedWorkspace {
  private static let roundLimit = 10_000
  private static let wakeLimit = 1_000_000

  package let viewerScreen: ViewerScreen

  private let simulation: Simulation
  private let isDrawn: Bool
  private let hasChanged = Locked(false)

  /// Starts the features. With no `size`, their views are rendered but not drawn.
  package convenience init(
    _ factory: WorkspaceFactory, size: Size?, simulation: Simulation, options: Workspace.Options = .init()
  ) throws(FacetError) {
    try self.init(size: size, simulation: simulation, options: options) { options throws(FacetError) in
      try factory.makeWorkspace(options)
    }
  }

  /// Has `start` start the features, with `options` changed to suit the simulation.
  package init(
    size: Size?, simulation: Simulation, options: Workspace.Options,
    start: (Workspace.Options) throws(FacetError) -> Viewer
  ) throws(FacetError) {
    self.simulation = simulation
    isDrawn = size != nil
    var options = options
    options.clock = simulation.clock
    options.executor = simulation.executor
    options.watchers.append(simulation.watcher)
    options.activity = simulation.activity
    options.savesInBackground = false
    options.onChange = { [hasChanged] in hasChanged.withLock { $0 = true } }
    viewerScreen = ViewerScreen(try start(options), size: size ?? .standard, usesLocalTime: false)
  }

  /// Returns once nothing more can happen without an input or the passing of time, with the screen drawn.
  func settle() throws(FacetError) {
    for _ in 0..<Self.roundLimit {
      try runEffects()
      hasChanged.withLock { $0 = false }
      draw()
      // Drawing sends events, such as of focus, and runs the effects of components.
      try simulation.settle()
      if !viewerScreen.viewer.workspace.runQueuedWork(), !hasChanged.current { return }
    }
    throw FacetError(
      .timedOut, "not at rest after \(Self.roundLimit) frames: drawing keeps changing the state")
  }

  /// Settles, and only warns if that takes too long: what has come by then is still worth showing.
  package func load() {
    do {
      try settle()
    } catch {
      guard !simulation.isInterrupted else { return }
      try? Descriptor.standardError.write(
        "\(viewerScreen.viewer.factory.name): warning: \(error.message.printable)\n")
    }
  }

  /// Lets virtual time pass. Only the last moment is drawn.
  func advance(by duration: Duration) throws(FacetError) {
    let clock = simulation.clock
    let end = clock.elapsed + duration
    for _ in 0..<Self.wakeLimit {
      try simulation.advance(by: min(clock.nextDeadline ?? end, end) - clock.elapsed)
      try runEffects()
      if clock.elapsed >= end { return try settle() }
    }
    throw FacetError(.timedOut, "timers fired \(Self.wakeLimit) times before \(duration.spelled) had passed")
  }

  /// Stops the features and saves their state.
  package func shutDown() throws(FacetError) { try viewerScreen.viewer.shutDown() }

  private func runEffects() throws(FacetError) {
    for _ in 0..<Self.roundLimit {
      try simulation.settle()
      if !viewerScreen.viewer.workspace.runQueuedWork() { return }
    }
    throw FacetError(.timedOut, "not at rest after \(Self.roundLimit) host requests with time standing still")
  }

  private func draw() {
    guard !isDrawn else { return viewerScreen.draw(at: simulation.clock.elapsed) }
    for feature in viewerScreen.viewer.takeChanged() { _ = feature.root }
  }
}
