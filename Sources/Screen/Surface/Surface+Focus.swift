extension Surface {
  package enum FocusDirection: Sendable { case forward, backward }

  /// Moves the focus one stop on. At either end it stays and the answer is false, except in a dialog,
  /// where it goes round.
  @discardableResult
  package func moveFocus(_ direction: FocusDirection) -> Bool {
    settle()
    let stops = scene.scope.focusStops
    let next = focus.position(among: stops).map { $0 + (direction == .forward ? 1 : -1) } ?? -1
    guard stops.indices.contains(next) else {
      if hasDialog { enter(direction) }
      return hasDialog
    }
    giveFocus(to: stops[next])
    return true
  }

  /// Focuses the first stop, or the last when going backward, and says whether there is one.
  @discardableResult
  package func enter(_ direction: FocusDirection) -> Bool {
    sync()
    let stops = scene.scope.focusStops
    guard let stop = direction == .forward ? stops.first : stops.last else { return false }
    giveFocus(to: stop)
    return true
  }

  /// Focuses a node, or the first control in it.
  package func focus(id: String) throws(FacetError) {
    settle()
    guard let stop = try reachableElement(id: id).focusStops.first else {
      throw FacetError(.invalid, "the node \(id.quoted) cannot take the focus: it holds no control")
    }
    giveFocus(to: stop)
  }

  func giveFocus(to element: ScreenElement) {
    guard element !== focus.element, element.canTakeFocus(in: scene.scope) else { return }
    focus.move(to: element, in: scene.scope)
    setNeedsLayout(revealingFocus: true)
    sync()
  }

  // MARK: What has the focus

  var focusedElement: ScreenElement? {
    sync()
    return focus.element
  }

  package var isEditingText: Bool { focusedElement?.isTyping == true }

  package var editedNode: Node? { isEditingText ? focusedElement?.node : nil }

  package var isEditingSecret: Bool { (focusedElement as? EditableElement)?.isSecure == true }

  package var hasDialog: Bool {
    sync()
    return !scene.dialogs.isEmpty
  }

  /// The keys of the focused control.
  package var hints: [KeyHint] { focusPath.workingHints }

  package var focusPath: FocusPath {
    guard let focused = focusedElement else { return FocusPath(unfocused: scene.scope.node) }
    // The rest of a deep tree has no say in keys.
    let around = focused.lineage(upTo: scene.scope).filter { $0 === focused || $0.hasSayInKeys }
    var path = FocusPath(outward: around.map(\.node))
    let hints = popup?.hints ?? focused.hints
    (path.isTyping, path.hasPopup) = (focused.isTyping, popup != nil)
    path.controlHints = isASCII ? hints.map(\.inASCII) : hints
    return path
  }
}
