import FacetScreen

/// The page and the tabs that a run began on.
struct Home {
  private let page: String?
  /// By the id of their node.
  private let tabs: [String: Int]

  init(of driver: FlowDriver) {
    page = driver.viewer.shownPage?.title
    let nodes = driver.viewerScreen.availableInputs.ownTargets.map(\.node).filter { $0.kind == .tabs }
    tabs = Dictionary(nodes.map { ($0.id, $0.props["selection"]?.int ?? 0) }) { first, _ in first }
  }

  /// The next step that leads back there, unless the run seems to be there.
  func nextStep(in driver: FlowDriver) -> Value? {
    let (screen, inputs) = (driver.viewerScreen, driver.viewerScreen.availableInputs)
    if screen.isInDialog || screen.hasOverlay { return .press("esc") }
    let target = inputs.ownTargets.first { target in
      guard target.node.kind == .tabs, let tab = tabs[target.node.id] else { return target.label == "Back" }
      return target.option == tab && target.node.props["selection"]?.int != tab
    }
    if let target { return inputs.step(tapping: target) }
    return page.flatMap { inputs.otherPages.contains($0) ? .step("page", .string($0)) : nil }
  }
}
