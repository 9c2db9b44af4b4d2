/// An element that lays out all its children, and grows if one of them does.
class ContainerElement: ScreenElement {
  /// The children but for dialogs and toasts, which take no room.
  final private(set) var flow: [ScreenElement] = []
  private var growing: (across: Bool, down: Bool)?

  override var takesChildren: Bool { true }

  override var placedChildren: ArraySlice<ScreenElement> { flow[...] }

  override func didChange() {
    flow = traits.contains(.floating) ? children.filter { !$0.isFloating } : children
    growing = nil
  }

  override func grows(_ direction: Direction) -> Bool {
    let known =
      growing ?? (flow.contains { $0.growth(.horizontal) > 0 }, flow.contains { $0.growth(.vertical) > 0 })
    growing = known
    return direction == .horizontal ? known.across : known.down
  }

  /// That of the widest child.
  override func measureWidth() -> Demand { flow.reduce(Demand(0)) { $0.overlapping($1.widthDemand) } }
}
