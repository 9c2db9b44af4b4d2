extension MonitorState {
  /// So few rows are arranged at once, so that the next key finds them as they will be shown.
  static let immediateRowLimit = 500

  private var records: Records? {
    if case .table(let records) = content.value?.body { records } else { nil }
  }

  /// Filters and sorts the newest records.
  mutating func rearrange() -> Effect<MonitorAction> {
    guard let records else {
      (listing, row, position) = (Opaque(), nil, nil)
      return .cancel(id: "arrange")
    }
    if let name = sort?.column, !records.columns.contains(where: { $0.name == name }) { sort = nil }
    if records.count <= Self.immediateRowLimit || (filter.isEmpty && sort == nil) {
      show(Listing(records, filter: filter, sort: sort))
      return .cancel(id: "arrange")
    }
    return Effect.run { [filter, sort] context in
      await context.send(.arranged(Opaque(Listing(records, filter: filter, sort: sort))))
    }
    .cancellable(id: "arrange", cancelInFlight: true)
  }

  /// The cursor stays on its row. If that has gone it stays where it was, or under a new filter goes to the top.
  mutating func show(_ new: Listing) {
    let old = exchange(&listing, with: Opaque(new)).value
    let id = position.flatMap { old?.id(at: $0) }
    select(position: id.flatMap(new.position) ?? (old?.filter == new.filter ? position ?? 0 : 0))
  }

  mutating func select(position wanted: Int) {
    guard let listing = listing.value, listing.count > 0 else {
      (row, position) = (nil, nil)
      return
    }
    let position = min(max(wanted, 0), listing.count - 1)
    (row, self.position) = (listing.records.record(at: listing.index(at: position)), position)
  }

  mutating func select(key: String) {
    if let position = listing.value?.position(of: Records.ID(key: key)) { select(position: position) }
  }

  /// After the last column comes the source's own order.
  mutating func sortByNextColumn() {
    let names = records?.columns.map(\.name) ?? []
    let next = sort.flatMap { names.firstIndex(of: $0.column) }.map { $0 + 1 } ?? 0
    sort = names.dropFirst(next).first.map { Listing.Sort(column: $0) }
  }

  mutating func reverseSort() {
    if sort == nil { sortByNextColumn() }
    sort?.isDescending.toggle()
  }
}
