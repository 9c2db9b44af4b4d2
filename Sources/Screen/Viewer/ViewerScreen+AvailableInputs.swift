/// What a person could do at a screen as it is now, without the workspace's own keys.
package struct AvailableInputs {
  /// What can be pointed at, each with its feature. Those of an overlay have none.
  package var targets: [(feature: String?, target: PointerTarget)] = []
  /// The keys that the focused feature, its views and its focused control give a meaning to.
  package var keys: [Key] = []
  /// The field or editor that typing would go to.
  package var editedNode: Node?
  /// The titles of the pages that are not shown.
  package var otherPages: [String] = []
  /// Those that the page shows, with the focused one first.
  package var features: [Pane] = []

  package var isEditingText: Bool { editedNode != nil }
}

extension ViewerScreen {
  package var availableInputs: AvailableInputs {
    var inputs = AvailableInputs()
    let panes = panesFromFocus
    inputs.features = panes.map(\.feature)
    if let overlay {
      inputs.targets = overlay.surface.targets.map { (nil, $0) }
    } else {
      inputs.targets = panes.flatMap { pane in pane.surface.targets.map { (pane.feature.id, $0) } }
      inputs.otherPages = viewer.tabs.filter { $0 != viewer.page }.map { viewer.pages[$0].title }
    }
    guard let surface = focusedSurface else { return inputs }
    let isEditingText = surface.isEditingText
    let bound = overlay != nil || surface.hasDialog ? [] : focusedPane?.feature.bindings.flatMap(\.keys) ?? []
    let hinted = surface.hints.flatMap(\.namedKeys)
    inputs.editedNode = surface.editedNode
    inputs.keys = (bound + surface.focusPath.workingKeys.map(\.key) + hinted).filter {
      !isEditingText || $0.character == nil
    }
    return inputs
  }

  /// Whether the workspace itself shows something above the panes, such as a form for an action's arguments.
  package var hasOverlay: Bool { overlay != nil }

  /// Whether a feature's dialog holds the focus.
  package var isInDialog: Bool { exit == nil && overlay == nil && focusedPane?.surface.hasDialog == true }
}
