/// What one viewer has done with a table: its filter, its order, and the row that is selected.
struct Cursor: Codable, Equatable, Sendable {
  /// So few rows are arranged at once, so that the next key finds them as they will be shown.
  static let immediateRowLimit = 500

  /// The selected record, by column title.
  @Transient private(set) var row: Value?
  /// Its position in the listing.
  @Transient private(set) var position: Int?
  /// What the row was called that has gone from under the cursor, until that is moved.
  @Transient private(set) var lostRow: String?
  /// How many rows pass the filter.
  @Transient private(set) var count = 0
  @Transient var filter = ""
  @Transient var isEditingFilter = false
  @Transient private(set) var sort: Listing.Sort?
  @Transient var room: MonitorState.Room?
  /// The rows on show. They lag behind the newest records, `filter` and `sort` while a long table is being arranged.
  private(set) var listing = Opaque<Listing>()

  var status: CursorStatus {
    guard let listing = listing.value else { return .settled }
    guard listing.filter == filter, listing.sort == sort else { return .moving }
    guard let lostRow, let position else { return .settled }
    let (name, hasKey) = (listing.records.name(at: listing.row(at: position)), !listing.records.keys.isEmpty)
    return .displaced(
      "\(lostRow) has \(hasKey ? "gone" : "changed or gone"), and the cursor is now on “\(name)”")
  }

  /// Filters and sorts the newest records.
  mutating func arrange(_ records: Records?) -> Effect<MonitorAction> {
    guard let records else {
      (listing, count, row, position, lostRow) = (Opaque(), 0, nil, nil, selectedName ?? lostRow)
      return .cancel(id: "arrange")
    }
    if let name = sort?.column, !records.columns.contains(where: { $0.name == name }) { sort = nil }
    if records.count <= Self.immediateRowLimit || (filter.isEmpty && sort == nil) {
      show(Listing(records, filter: filter, sort: sort))
      return .cancel(id: "arrange")
    }
    return Effect.run { [filter, sort, earlier = listing.value] context in
      await context.send(.arranged(Opaque(Listing(records, filter: filter, sort: sort, after: earlier))))
    }
    .cancellable(id: "arrange", cancelInFlight: true)
  }

  /// The cursor stays on its row. If that has gone it stays where it was, or under a new filter goes to the top.
  mutating func show(_ new: Listing) {
    let name = selectedName
    let old = exchange(&listing, with: Opaque(new)).value
    count = new.count
    let hasNewFilter = old.map { $0.filter != new.filter } ?? false
    if hasNewFilter { lostRow = nil }
    if let old, let position, let kept = new.position(ofRowAt: position, in: old) { return place(at: kept) }
    if !hasNewFilter { lostRow = name ?? lostRow }
    place(at: hasNewFilter ? 0 : position ?? 0)
  }

  /// The row may have gone since it was drawn, and the cursor is then not where its person put it.
  mutating func select(id: String) {
    guard let position = listing.value?.position(of: id) else {
      lostRow = "the row that was chosen"
      return
    }
    lostRow = nil
    place(at: position)
  }

  mutating func select(key: String) throws(FacetError) {
    guard let listing = listing.value else { throw FacetError(.notFound, "there are no rows yet") }
    guard let position = listing.position(ofRow: try listing.records.row(withKey: key)) else {
      throw FacetError(.notFound, "the filter hides the row “\(key)”")
    }
    select(id: listing.id(at: position))
  }

  mutating func sort(by name: String, isDescending: Bool = false, of records: Records?) throws(FacetError) {
    guard let column = records?.columns[name] else { throw (records?.columns ?? []).absence(of: name) }
    sort = Listing.Sort(column: column.name, isDescending: isDescending)
  }

  /// After the last column comes the source's own order.
  mutating func sortByNextColumn(of records: Records?) {
    let names = records?.columns.map(\.name) ?? []
    let next = sort.flatMap { names.firstIndex(of: $0.column) }.map { $0 + 1 } ?? 0
    sort = names.dropFirst(next).first.map { Listing.Sort(column: $0) }
  }

  mutating func reverseSort(of records: Records?) {
    if sort == nil { sortByNextColumn(of: records) }
    sort?.isDescending.toggle()
  }

  private var selectedName: String? {
    guard let listing = listing.value, let position else { return nil }
    return "“\(listing.records.name(at: listing.row(at: position)))”"
  }

  private mutating func place(at wanted: Int) {
    guard let listing = listing.value, listing.count > 0 else {
      (row, position) = (nil, nil)
      return
    }
    let position = min(wanted, listing.count - 1)
    (row, self.position) = (listing.records.record(at: listing.row(at: position)), position)
  }
}
