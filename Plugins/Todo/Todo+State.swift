import FacetUI

extension Todo {
  struct Item: Codable, Equatable, Identifiable {
    let id: Int
    var title: String
    var completed = false
  }

  enum Filter: String, Codable, CaseIterable {
    case all, active, completed

    var next: Filter { self == .all ? .active : self == .active ? .completed : .all }

    func admits(_ item: Item) -> Bool { self == .all || item.completed == (self == .completed) }
  }

  struct Edit: Codable, Equatable {
    let id: Int
    var text: String
  }

  struct State: Codable, Equatable {
    var items: [Item] = []
    var filter = Filter.all
    @Transient var draft = ""
    /// Ids are never used again, so that a late action cannot reach another item.
    var lastID = 0
    @Transient var selection: Int?
    @Transient var edit: Edit?
  }
}

extension Todo.State {
  var visibleItems: [Todo.Item] { filter == .all ? items : items.filter(filter.admits) }
  var activeCount: Int { items.count { !$0.completed } }
  var selectedRow: Int { visibleItems.firstIndex { $0.id == selection } ?? 0 }

  /// With no selection in view, it is the first that is.
  var selectedItem: Todo.Item? {
    let chosen = selection.flatMap { self[id: $0] }
    return chosen.map(filter.admits) == true ? chosen : items.first(where: filter.admits)
  }

  subscript(id id: Int) -> Todo.Item? {
    get { items.first { $0.id == id } }
    set {
      guard let position = items.firstIndex(where: { $0.id == id }) else { return }
      items.replaceSubrange(position...position, with: newValue.map { [$0] } ?? [])
    }
  }

  mutating func add(_ text: String) {
    guard let title = text.trimmed else { return }
    // State that was written by hand, as in a flow, may have items but no `lastID`.
    lastID = max(lastID, items.lazy.map(\.id).max() ?? 0) &+ 1
    items.append(Todo.Item(id: lastID, title: title))
    if edit == nil, filter != .completed { selection = lastID }
  }

  mutating func rename(_ id: Int, to text: String) {
    if let title = text.trimmed { self[id: id]?.title = title } else { self[id: id] = nil }
  }

  mutating func completeAll(_ completed: Bool) {
    for position in items.indices { items[position].completed = completed }
  }

  mutating func beginEdit(_ id: Int) {
    endEdit()
    edit = self[id: id].map { Todo.Edit(id: id, text: $0.title) }
    selection = id
  }

  mutating func endEdit() {
    if let edit = edit.take() { rename(edit.id, to: edit.text) }
  }

  /// When an item leaves the view, its edit is saved, and the selection goes to the item that takes its row.
  mutating func followVisibleItems(from row: Int) {
    if let edit, self[id: edit.id].map(filter.admits) != true { endEdit() }
    let visible = visibleItems
    if !visible.contains(where: { $0.id == selection }) { selection = visible.prefix(row + 1).last?.id }
  }
}

extension String {
  /// The text without the white space around it, or `nil` if nothing is left.
  fileprivate var trimmed: String? {
    guard let first = firstIndex(where: { !$0.isWhitespace }),
      let last = lastIndex(where: { !$0.isWhitespace })
    else { return nil }
    return String(self[first...last])
  }
}
