/// Something in view that a person could point at: a control, one of its options, a row, or a view that
/// follows the mouse.
package struct PointerTarget {
  package let node: Node
  /// The text by which it can be tapped.
  package let label: String?
  /// The name by which it can be tapped, if it is a field.
  package let fieldName: String?
  /// Which of its node's options it is, if that has several.
  package let option: Int?
  /// The part of it that shows.
  package let frame: Rect
  package let isEnabled: Bool
  package let takesTaps: Bool
  /// Whether it matters where in it the pointer is.
  package let followsPointer: Bool
  /// Whether it is part of a list's row, and so one of many that are alike.
  package let isInRow: Bool
}

extension Surface {
  /// What is in view and not behind a dialog or a popup, in the order of the tree.
  package var targets: [PointerTarget] {
    settle()
    var targets: [PointerTarget] = []
    visitShown(in: popup ?? scene.scope, clip: rect) { targets += $0.targets(showing: $1) }
    return targets
  }

  /// Visits the elements of a layer that can be seen, each with the part of it that can.
  func visitShown(in element: ScreenElement, clip: Rect, _ visit: (ScreenElement, Rect) -> Void) {
    let shown = element.frame.intersection(clip)
    guard !shown.isEmpty else { return }
    visit(element, shown)
    for child in element.placedChildren where !child.isFloating {
      visitShown(in: child, clip: clip.intersection(element.content), visit)
    }
  }
}

extension ScreenElement {
  fileprivate func targets(showing frame: Rect) -> [PointerTarget] {
    let isRow = parent is ListElement
    let followsPointer =
      takesPresses || self is ListElement || self is SliderElement || self is DocumentElement
      || !box.events.isDisjoint(with: [.click, .hover, .pointerDrag])
    guard isFocusStop || isRow || followsPointer || self is PopupElement else { return [] }
    let isInRow = lineage.dropFirst().contains { $0 is ListElement }
    func target(_ label: String?, option: Int? = nil) -> PointerTarget {
      PointerTarget(
        node: node, label: label == "" ? nil : label, fieldName: fieldName, option: option, frame: frame,
        isEnabled: isEnabled,
        takesTaps: respondsToTaps || self is PopupElement, followsPointer: followsPointer, isInRow: isInRow)
    }
    let labels = (isRow ? first { $0 is TextElement } ?? self : self).labels
    let options = labels.indices.filter { !labels[$0].isEmpty }
    // A table whose titles cannot be pressed has no options, and is still there to be pointed at.
    guard self is PopupElement || labels.count > 1 && !options.isEmpty && !(self is ChoiceElement) else {
      return [target(labels.first)]
    }
    return options.map { target(labels[$0], option: $0) }
  }
}
