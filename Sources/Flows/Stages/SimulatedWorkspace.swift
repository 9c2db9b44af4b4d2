import FacetKernel
import FacetScreen
import FacetSystem

/// A workspace drawn off screen, on virtual time. Its effects run only inside ``settle()`` and ``advance(by:)``.
final class SimulatedWorkspace {
  /// The first viewer's.
  let viewerScreen: ViewerScreen
  let isDrawn: Bool
  private(set) var otherScreens: [ViewerScreen] = []
  private let size: Size
  private let simulation: Simulation
  private let hasChanged = Locked(false)

  /// Has `start` start the features, with `options` changed to suit the simulation. With no `size`, their views are
  /// rendered but not drawn.
  init(
    size: Size?, simulation: Simulation, options: Workspace.Options,
    start: (Workspace.Options) throws(FacetError) -> Viewer
  ) throws(FacetError) {
    (self.simulation, self.size, isDrawn) = (simulation, size ?? .standard, size != nil)
    var options = options
    simulation.adopt(&options)
    options.onChange = { [hasChanged] in hasChanged.withLock { $0 = true } }
    viewerScreen = ViewerScreen(try start(options), size: self.size, usesLocalTime: false)
  }

  /// Adds a viewer such as a browser's tab has.
  func addScreen(for person: Person) -> ViewerScreen {
    let viewer = workspace.makeViewer(.own, for: person)
    viewer.ownsRun = false
    let screen = ViewerScreen(viewer, size: size, usesLocalTime: false)
    otherScreens.append(screen)
    return screen
  }

  /// Returns once nothing more can happen without an input or the passing of time, with the screens drawn.
  func settle() throws(FacetError) {
    for _ in 0..<Simulation.roundLimit {
      try simulation.runEffects(of: workspace)
      hasChanged.withLock { $0 = false }
      draw(viewerScreen)
      for screen in otherScreens {
        screen.viewer.startVisibleFeatures()
        draw(screen)
      }
      // Drawing sends events, such as of focus, and runs the effects of components.
      try simulation.settle()
      if !workspace.runQueuedWork(), !hasChanged.current { return }
    }
    throw FacetError(
      .timedOut, "not at rest after \(Simulation.roundLimit) frames: drawing keeps changing the state")
  }

  /// Settles, and only warns if that takes too long: what has come by then is still worth showing.
  func load() {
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
    try simulation.advance(workspace, by: duration)
    try settle()
  }

  private var workspace: Workspace { viewerScreen.viewer.workspace }

  private func draw(_ screen: ViewerScreen) {
    guard !isDrawn else { return screen.draw(at: simulation.clock.elapsed) }
    for feature in screen.viewer.takeChanged() where feature.isStarted || screen === viewerScreen {
      _ = feature.root
    }
  }
}
