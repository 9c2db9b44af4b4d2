import FacetKernel
import FacetScreen

/// Plays a flow on the cells that a terminal would show, with a screen for each viewer.
final class CellStage: Stage {
  let simulated: SimulatedWorkspace
  /// Of the viewer whose turn it is.
  private(set) var screen: ViewerScreen
  private(set) var pointer: [Double]?
  var onCopy: (String, String) -> Void = { _, _ in }
  /// Hears what is worth knowing even if the flow passes.
  var onNote: (String) -> Void = { _ in }
  /// Whether a process plugin took longer to draw after the last input than a terminal would hold the next.
  var wasAnswerLate = false
  private var screens: [Participant: ViewerScreen] = [:]

  init(_ factory: WorkspaceFactory, size: Size?, simulation: Simulation, options: Workspace.Options)
    throws(FacetError)
  {
    simulated = try SimulatedWorkspace(size: size, simulation: simulation, options: options) {
      options throws(FacetError) in try factory.makeWorkspace(options)
    }
    screen = simulated.viewerScreen
  }

  var viewer: Viewer { screen.viewer }

  func turn(to participant: Participant) {
    screen =
      screens[participant]
      ?? (participant == .first ? simulated.viewerScreen : simulated.addScreen(for: participant.person))
    screens[participant] = screen
    screen.onCopy = { [weak self] in self?.onCopy($0, $1) }
  }

  func settle() throws { try simulated.settle() }
  func advance(by duration: Duration) throws { try simulated.advance(by: duration) }
  func reasonToSkip(_ kind: Step.Kind) -> String? { nil }
  func shutDown() throws { try viewer.shutDown() }

  func read() -> any ScreenReading { ScreenText(screen) }

  func picture(concealing secrets: Redaction) -> Picture? { simulated.isDrawn ? Picture(screen.grid) : nil }

  func perform(_ gesture: Gesture, act: Act) throws {
    pointer = nil
    switch gesture {
    case .keys(let keys, let times):
      for _ in 0..<times {
        for key in keys { try enter(.key(key), act: act) }
      }
    case .mouse(let actions, let target, let modifiers):
      let point = try locate(target)
      for action in actions {
        try enter(.mouse(Mouse(action, x: point.x, y: point.y, modifiers: modifiers)), act: act)
      }
    case .drag(let from, let to):
      let (start, end) = (try locate(from), try locate(to))
      for (action, point) in [
        (Mouse.Action.press(.left, count: 1), start), (.drag(.left), end), (.release(.left), end),
      ] {
        try enter(.mouse(Mouse(action, x: point.x, y: point.y)), act: act)
      }
    case .paste(let text): try enter(.paste(text), act: act)
    case .tap(let label): try act { try screen.tap(label: label) }
    case .tapNode(let id): try act { try screen.tap(id: id) }
    case .page(let title): try act { if viewer.shownPage?.title != title { try viewer.show(page: title) } }
    case .resize(let size): try act { screen.resize(to: size) }
    }
  }

  /// A flow waits for a process plugin without the terminal's limit, so it says where that could hide a fault.
  private func enter(_ input: Input, act: Act) throws {
    if exchange(&wasAnswerLate, with: false) {
      onNote(
        "a plugin took over \(ViewerScreen.holdLimit.spelled) to draw, and in a terminal this input would not have waited"
      )
    }
    let start = ContinuousClock.now
    var isAwaited = false
    try act {
      screen.handle([input])
      isAwaited = screen.isAwaitingView
    }
    wasAnswerLate = isAwaited && start.duration(to: .now) > ViewerScreen.holdLimit
  }

  private func locate(_ target: Gesture.Target) throws -> Point {
    guard screen.usesMouse else { throw StepFailure("the config turns the mouse off") }
    let point: Point
    switch target {
    case .cell(let cell): point = cell
    case .text(let text):
      guard let cell = ScreenText(screen).places(of: text).first?.first else { throw read().notShown(text) }
      point = cell
    }
    let size = screen.grid.size
    pointer = [(Double(point.x) + 0.5) / Double(size.width), (Double(point.y) + 0.5) / Double(size.height)]
    return point
  }
}
