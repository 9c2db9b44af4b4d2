extension ScreenElement {
  /// Itself, then its parent, and so on up.
  final var lineage: Lineage { Lineage(element: self, top: nil) }

  final func lineage(upTo top: ScreenElement) -> Lineage { Lineage(element: self, top: top) }

  /// Whether a ``FocusPath`` through it may need it. A plain stack is the commonest that it does not.
  final var hasSayInKeys: Bool {
    !box.events.isEmpty || !(node.kind == .stack || node.kind == .layers) || node.props["keys"] != nil
  }

  final func isInside(_ ancestor: ScreenElement) -> Bool { lineage.contains { $0 === ancestor } }

  final var isEnabled: Bool { isAttached && !lineage.contains { $0.box.isDisabled } }

  final var isFloating: Bool { traits.contains(.floating) && ownTraits.contains(.floating) }

  /// A view with keys takes the focus itself if nothing in it can, unless it is a row, for which its list does.
  final var isFocusStop: Bool {
    isControl || box.events.contains(.focus)
      || (!box.keys.isEmpty && !holdsControl && !(parent is ListElement))
  }

  final var holdsControl: Bool {
    children.contains { $0.traits.contains(.control) && !$0.box.isDisabled && !$0.isFloating }
  }

  /// Visits, in order, itself and the descendants whose subtrees have the given traits.
  final func visit(holding wanted: Traits = [], _ body: (ScreenElement) -> Void) {
    guard traits.isSuperset(of: wanted) else { return }
    body(self)
    for child in children { child.visit(holding: wanted, body) }
  }

  final func first(where predicate: (ScreenElement) -> Bool) -> ScreenElement? {
    if predicate(self) { return self }
    for child in children {
      if let found = child.first(where: predicate) { return found }
    }
    return nil
  }

  /// The places where Tab stops in it, in order.
  final var focusStops: [ScreenElement] {
    var stops: [ScreenElement] = []
    func collect(_ element: ScreenElement) {
      guard element.traits.contains(.control), !element.box.isDisabled else { return }
      if element.isFocusStop { stops.append(element) }
      for child in element.focusableChildren where !child.isFloating { collect(child) }
    }
    collect(self)
    return stops
  }

  /// The innermost element in front at a point that might respond to the mouse, or that shields others from it.
  final func target(at point: Point) -> ScreenElement? {
    guard frame.contains(point), !box.isDisabled else { return nil }
    if content.contains(point) {
      for child in placedChildren.reversed() where !child.isFloating {
        if let target = child.target(at: point) { return target }
      }
    }
    let responds =
      isFocusStop || isOpaque || takesPresses
      || !box.events.isDisjoint(with: [.click, .hover, .pointerDrag])
    return responds ? self : nil
  }
}

/// An element and those around it. The standard `sequence(first:next:)` would allocate, for every key.
struct Lineage: Sequence, IteratorProtocol {
  fileprivate var element: ScreenElement?
  fileprivate let top: ScreenElement?

  mutating func next() -> ScreenElement? {
    defer { element = element === top ? nil : element?.parent }
    return element
  }
}
