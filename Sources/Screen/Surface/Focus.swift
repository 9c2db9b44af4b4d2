/// Which element takes the keys, and where the focus goes when that one can no longer.
struct Focus {
  private static var historyLimit: Int { 32 }

  private(set) var element: ScreenElement?
  /// Those that had the focus before, the latest last.
  private var history: [ScreenElement] = []
  /// Where the element took the focus, and its position among the stops there, to find a neighbour by.
  private var scope: ScreenElement?
  private var rank = 0
  private var moveCount = 0

  mutating func move(to new: ScreenElement?, in scope: ScreenElement) {
    guard new !== element else { return }
    element?.closePopup()
    history.removeAll { $0 === new || !$0.isAttached }
    if let element, element.isAttached { history = history.suffix(Self.historyLimit - 1) + [element] }
    (element, self.scope, moveCount) = (new, scope, moveCount + 1)
    new?.focusTurn = moveCount
    rank = position(among: scope.focusStops) ?? 0
  }

  /// The position of the element, or of the nearest stop around it.
  func position(among stops: [ScreenElement]) -> Int? {
    element?.lineage.lazy.compactMap { candidate in stops.firstIndex { $0 === candidate } }.first
  }

  /// Moves the focus if a changed tree calls for it.
  mutating func repair(in scope: ScreenElement) {
    if let claimant = takeAutofocus(in: scope) { return move(to: claimant, in: scope) }
    if let element, element.canTakeFocus(in: scope) { return }
    guard element != nil || scope.traits.contains(.control) else { return }
    let stops = scope.isEnabled ? scope.focusStops : []
    // A node keeps its id, and so the focus, when it moves to another parent.
    let moved = stops.first { $0.node.id == element?.node.id }
    let earlier = history.last { candidate in stops.contains { $0 === candidate } }
    // A view that only scrolls is a poor first choice, and a split's divider a worse one.
    let first =
      stops.first { !($0 is ScrollElement || $0 is DividerElement) } ?? stops.first {
        !($0 is DividerElement)
      } ?? stops.first
    let neighbour = element != nil && self.scope === scope ? stops.prefix(rank + 1).last : first
    move(to: moved ?? earlier ?? neighbour, in: scope)
  }

  /// The first control that asks for the focus and can have it. One behind a dialog waits its turn.
  /// If none asks, a screen that has just been shown gets it.
  private func takeAutofocus(in scope: ScreenElement) -> ScreenElement? {
    var claimant: ScreenElement?
    var inScreen: ScreenElement?
    scope.visit(holding: .autofocus) { element in
      inScreen = (element as? ScreenStackElement)?.takeFocusTarget() ?? inScreen
      guard element.isAutofocusPending, element.isEnabled else { return }
      element.isAutofocusPending = false
      claimant = claimant ?? element.focusStops.first
    }
    return claimant ?? inScreen
  }
}

extension ScreenElement {
  final func canTakeFocus(in scope: ScreenElement) -> Bool { isFocusStop && isEnabled && isInside(scope) }
}
