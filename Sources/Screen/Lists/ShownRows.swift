/// A list's rows as a person saw them, and where their keys have taken the cursor since.
///
/// A refresh may have changed the rows before a key arrives. The key is aimed at what was on the screen.
struct ShownRows {
  private let list: Node
  private var position: Int

  init(_ list: Node, position: Int) { (self.list, self.position) = (list, position) }

  /// An event for the row under the cursor, if that was among those shown.
  func event(_ kind: Node.Event.Kind) -> Node.Event? {
    let offset = position &- (list.props["start"]?.int ?? 0)
    guard list.children.indices.contains(offset) else { return nil }
    return Node.Event(kind, target: list.id, value: .int(position), row: list.children[offset].id)
  }

  /// Returns `nil` if the cursor stays, or leaves the rows that were shown.
  mutating func move(by distance: Int) -> Node.Event? {
    let count = list.props["count"]?.int ?? list.children.count
    let next = (position + distance).clamped(0, max(count - 1, 0))
    return exchange(&position, with: next) == next ? nil : event(.select)
  }
}
