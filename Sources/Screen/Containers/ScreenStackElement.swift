/// A header and the screen that is shown. It keeps the elements of the screens beneath, and so their scrolling.
final class ScreenStackElement: StackElement {
  private var depth: Int?
  /// By their depth.
  private var beneath: [Int: ScreenElement] = [:]
  /// Whether another screen has come, and has yet to be given the focus.
  private var isFocusDue = false

  override var ownTraits: Traits { .autofocus }

  override func read(_ props: Value.Object) {
    super.read(props)
    let new = props["selection"]?.int ?? 0
    guard let old = exchange(&depth, with: new) else {
      isFocusDue = new > 0
      return
    }
    if new > old, let covered = children.popLast() {
      covered.detach()
      beneath[old] = covered
    }
    if let uncovered = beneath[new] {
      uncovered.attach(to: self)
      children.append(uncovered)
    }
    beneath = beneath.filter { $0.key < new }
    if new != old || children.last?.node.id != node.children.last?.id { isFocusDue = true }
  }

  /// Where the focus is due: where it last was in the screen, or else its first control, once it has one.
  func takeFocusTarget() -> ScreenElement? {
    guard isFocusDue, isEnabled, let stops = children.last?.focusStops, let first = stops.first else {
      return nil
    }
    isFocusDue = false
    return stops.reduce(first) { $1.focusTurn > $0.focusTurn ? $1 : $0 }
  }
}
