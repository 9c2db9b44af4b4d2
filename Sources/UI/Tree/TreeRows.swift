/// A tree's items in the order of their rows, and which branches are open.
///
/// Reading the data takes linear time, and all else logarithmic. Nothing recurses on the data's depth. It is used
/// only on the thread of its view tree.
final class TreeRows<Item: Identifiable & Equatable & Sendable>: @unchecked Sendable where Item.ID: Sendable {
  /// What one row shows.
  struct Line: Sendable {
    let item: Item
    /// From 1.
    let level: Int
    let parentRow: Int?
    /// `nil` for a leaf.
    let isOpen: Bool?
  }

  private struct Entry {
    let item: Item
    let level: Int
    let parent: Int?
    /// The position after its last descendant.
    var end: Int
    var isOpen: Bool?
  }

  /// An id that two items have.
  private(set) var duplicate: Item.ID?
  /// Every item, shown or not, each before its descendants.
  private var entries: [Entry] = []
  private var positions: [Item.ID: Int] = [:]
  private var visible = VisibleRows(count: 0)
  private var source: (roots: [Item], children: AnyKeyPath)?
  /// The open branches, where the tree's user holds them, and the last change proposed to those.
  private var expanded: Set<Item.ID>?
  private var proposed: (set: Set<Item.ID>, changed: [Item.ID])?
  /// Otherwise, the branches that were opened or closed.
  private var chosen: [Item.ID: Bool] = [:]
  private var loading: Set<Item.ID> = []

  func update(
    roots: [Item], children: KeyPath<Item, [Item]?>, expanded new: Set<Item.ID>?, startsExpanded: Bool
  ) {
    let (old, proposed) = (exchange(&expanded, with: new), proposed.take())
    // Arrays and sets that share storage compare at once.
    if source?.roots != roots || source?.children != children || (old == nil) != (new == nil) {
      read(roots, children) { item, hasChildren in
        new?.contains(item.id) ?? chosen[item.id] ?? (startsExpanded && hasChildren)
      }
    } else if let old, let new, old != new {
      let changed =
        proposed.flatMap { $0.set == new ? $0.changed : nil } ?? Array(old.symmetricDifference(new))
      for id in changed { show(id, isOpen: new.contains(id)) }
    }
    source = (roots, children)
  }

  private func read(_ roots: [Item], _ children: KeyPath<Item, [Item]?>, isOpen: (Item, Bool) -> Bool) {
    (entries, positions, duplicate) = ([], [:], nil)
    var path: [(parent: Int?, rest: ArraySlice<Item>)] = [(nil, roots[...])]
    while let parent = path.last.map(\.parent) {
      guard let item = path[path.count - 1].rest.popFirst() else {
        if let parent { entries[parent].end = entries.count }
        path.removeLast()
        continue
      }
      let position = entries.count
      let twin = positions.updateValue(position, forKey: item.id)
      if twin != nil { duplicate = duplicate ?? item.id }
      // An item inside itself, as computed children may be, would never end.
      let isInsideItself = twin.map { entries[$0].end == .max } ?? false
      if isInsideItself { positions[item.id] = twin }
      let inside = isInsideItself ? nil : item[keyPath: children]
      entries.append(
        Entry(
          item: item, level: path.count, parent: parent, end: inside == nil ? position + 1 : .max,
          isOpen: inside.map { isOpen(item, !$0.isEmpty) }))
      if let inside { path.append((position, inside[...])) }
    }
    visible = VisibleRows(count: entries.count)
    for (position, entry) in entries.enumerated() where entry.isOpen == false {
      visible.hide(position + 1..<entry.end)
    }
    loading = loading.filter { positions[$0].flatMap { entries[$0].isOpen } == true }
  }

  // MARK: Rows

  var count: Int { visible.count }

  subscript(row: Int) -> Line {
    let entry = entries[visible.position(ofRow: row)]
    return Line(
      item: entry.item, level: entry.level, parentRow: entry.parent.flatMap(visible.row), isOpen: entry.isOpen
    )
  }

  func row(of id: Item.ID) -> Int? { positions[id].flatMap(visible.row) }

  func isInside(_ id: Item.ID, _ ancestor: Item.ID) -> Bool {
    guard let position = positions[id], let start = positions[ancestor] else { return false }
    return position > start && position < entries[start].end
  }

  /// The branches that keep an item from being shown.
  func closedAncestors(of id: Item.ID) -> [Item.ID] {
    guard row(of: id) == nil, let parent = positions[id].flatMap({ entries[$0].parent }) else { return [] }
    return sequence(first: parent) { self.entries[$0].parent }.filter { entries[$0].isOpen == false }
      .map { entries[$0].item.id }
  }

  // MARK: Opening and closing

  func set(_ ids: [Item.ID], isOpen: Bool) {
    for id in ids {
      chosen[id] = isOpen
      show(id, isOpen: isOpen)
    }
  }

  /// The user's set with a change. If that set comes back, it need not be searched for what changed.
  func proposal(setting ids: [Item.ID], isOpen: Bool) -> Set<Item.ID> {
    var set = expanded ?? []
    if isOpen { set.formUnion(ids) } else { set.subtract(ids) }
    proposed = (set, ids)
    return set
  }

  private func show(_ id: Item.ID, isOpen: Bool) {
    guard let position = positions[id], entries[position].isOpen == !isOpen else { return }
    entries[position].isOpen = isOpen
    let descendants = position + 1..<entries[position].end
    if isOpen { visible.unhide(descendants) } else { visible.hide(descendants) }
    loading.remove(id)
  }

  /// Says whether the branch has just begun to load.
  func note(_ id: Item.ID, isLoading: Bool) -> Bool {
    if !isLoading { loading.remove(id) }
    return isLoading && loading.insert(id).inserted
  }
}
