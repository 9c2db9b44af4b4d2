/// A header and the screen that is shown. It keeps the elements of the screens beneath, and so their scrolling.
final class ScreenStackElement: StackElement {
  private var depth: Int?
  /// By their depth.
  private var beneath: [Int: ScreenElement] = [:]
  /// Where the focus is due since another screen came. The header has it until that screen has a control.
  private var due = (header: false, screen: false)

  override var ownTraits: Traits { .autofocus }

  override func read(_ props: Value.Object) {
    super.read(props)
    let new = props["selection"]?.int ?? 0
    guard let old = exchange(&depth, with: new) else {
      due = (new > 0, new > 0)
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
    if new != old || children.last?.node.id != node.children.last?.id { due = (true, true) }
  }

  /// What is to get the focus now: the control that last had it in the screen, or else the first.
  func takeFocusTarget() -> ScreenElement? {
    guard due.screen, isEnabled, let stops = children.last?.focusStops else { return nil }
    let last = exchange(&due, with: (false, stops.isEmpty))
    guard let first = stops.first else { return last.header ? focusStops.first : nil }
    return stops.reduce(first) { $1.focusTurn > $0.focusTurn ? $1 : $0 }
  }
}
