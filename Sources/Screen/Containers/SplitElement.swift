/// Two sides and a divider that can be moved. With any other children it is a stack.
final class SplitElement: StackElement {
  private var share = 0.5

  override func read(_ props: Value.Object) {
    direction = Direction(props["axis"]) ?? .vertical
    share = props["value"]?.finite?.clamped(0, 1) ?? 0.5
  }

  override func grows(_ direction: Direction) -> Bool { true }

  private var hasSides: Bool { flow.count == 3 && flow[1] is DividerElement }

  /// The cells that the sides share.
  private var room: Int { max(0, content.size[direction] - 1) }

  /// A length for the first side that leaves each its minimum, if both can have that.
  private func allowed(_ length: Int) -> Int {
    let least = [flow[0], flow[2]].map { side in
      (direction == .horizontal ? side.widthDemand : side.heightDemand(forWidth: content.width)).minimum
    }
    return least[0] + least[1] <= room ? length.clamped(least[0], room - least[1]) : length.clamped(0, room)
  }

  private var firstLength: Int { allowed(Int((share * Double(room)).rounded())) }

  override func arrange() {
    guard hasSides else { return super.arrange() }
    let first = firstLength
    var start = 0
    for (child, length) in zip(flow, [first, min(1, content.size[direction]), room - first]) {
      child.place(
        at: direction == .horizontal
          ? Rect(x: content.x + start, y: content.y, width: length, height: content.height)
          : Rect(x: content.x, y: content.y + start, width: content.width, height: length))
      start += length
    }
  }

  // MARK: Input, which its divider takes

  private func propose(_ length: Int) -> [Node.Event] {
    guard hasSides, allowed(length) != firstLength else { return [] }
    return [event(.change, .double((Double(allowed(length)) / Double(room)).rounded(decimals: 4)))]
  }

  func moveDivider(by key: Key) -> [Node.Event]? {
    guard hasSides, key.modifiers.isSubset(of: .shift) else { return nil }
    let step = key.modifiers.isEmpty ? 1 : 10
    switch (key.code, direction) {
    case (.left, .horizontal), (.up, .vertical): return propose(firstLength - step)
    case (.right, .horizontal), (.down, .vertical): return propose(firstLength + step)
    case (.home, _): return propose(0)
    case (.end, _): return propose(room)
    default: return nil
    }
  }

  func moveDivider(to point: Point) -> [Node.Event] {
    propose(direction == .horizontal ? point.x - content.x : point.y - content.y)
  }
}
