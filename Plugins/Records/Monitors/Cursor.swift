/// What one viewer has done with a table: its filter, its order, and the row that is selected.
struct Cursor: Codable, Equatable, Sendable {
  /// A row that was under the cursor.
  struct Chosen: Sendable {
    let id: String
    /// What a message calls it.
    let name: String
    let row: Value?
    let position: Int
    /// Whether the next rows are from the same source, so that it would be missed among them.
    var isExpected = true
  }

  /// So few rows are arranged at once, so that the next key finds them as they will be shown.
  static let immediateRowLimit = 500

  /// The selected record, by column title.
  @Transient private(set) var row: Value?
  /// The marked records.
  @Transient private(set) var marked: [Value] = []
  /// The selected one's position in the listing.
  @Transient private(set) var position: Int?
  /// How many rows pass the filter.
  @Transient private(set) var count = 0
  @Transient var filter = ""
  @Transient var isEditingFilter = false
  @Transient private(set) var sort: Listing.Sort?
  @Transient var room: MonitorState.Room?
  /// The rows on show. They lag behind the newest records, `filter` and `sort` while a long table is being arranged.
  private(set) var listing = Opaque<Listing>()
  /// The row that has gone from under the cursor, until that is moved.
  private var lost = Opaque<Chosen>()
  /// The row that was selected before a restart or a poll with no rows, until there are rows to find it in.
  private var awaited = Opaque<Chosen>()
  /// The ``MonitorOptions/origin`` before a restart.
  private var earlierOrigin = Opaque<Value?>()

  private var markedRows = Opaque<MarkedRows>()

  private(set) var marks: MarkedRows {
    get { markedRows.value ?? MarkedRows() }
    set { (markedRows, marked) = (Opaque(newValue.isEmpty ? nil : newValue), newValue.records) }
  }

  /// The key of the selected row.
  var key: String? { listing.value.flatMap { all in position.map { all.records.key(at: all.row(at: $0)) } } }

  var status: CursorStatus {
    guard let listing = listing.value else { return .settled }
    guard listing.filter == filter, listing.sort == sort else { return .moving }
    let hasKey = !listing.records.keys.isEmpty
    let (fate, advice) = hasKey ? ("gone", "") : ("changed or gone", "; 'key' says what identifies a row")
    let formerRow = lost.value == nil ? row : lost.value?.row
    let former: Value? = formerRow.map { ["row": $0, "marked": .array(marks.loss?.former ?? marked)] }
    if let names = marks.loss?.names.values {
      let subject =
        names.count == 1
        ? "the marked row “\(names[names.startIndex])” has" : "\(names.count) marked rows have"
      let rest = marked.isEmpty ? selected.map { ", and the cursor is on \($0.name)" } ?? "" : ""
      return .displaced("\(subject) \(fate)\(rest)\(advice)", formerly: former)
    }
    guard let lost = lost.value, let selected else { return .settled }
    return .displaced(
      "\(lost.name) has \(fate), and the cursor is now on \(selected.name)\(advice)", formerly: former)
  }

  /// What the cursor of a feature that is restarted goes on from.
  func inherited(from origin: Value?) -> Cursor {
    var next = Cursor()
    (next.filter, next.sort, next.lost, next.room) = (filter, sort, lost, room)
    next.markedRows = markedRows
    next.awaited = Opaque(selected ?? awaited.value)
    next.earlierOrigin = earlierOrigin.value == nil ? Opaque(origin) : earlierOrigin
    return next
  }

  /// Other rows start unfiltered, and at the top unless the selected one is among them.
  mutating func settleInheritance(under origin: Value?) {
    guard let earlier = exchange(&earlierOrigin, with: Opaque()).value, earlier != origin else { return }
    var row = awaited.value
    row?.isExpected = false
    (filter, sort, lost, awaited, marks) = ("", nil, Opaque(), Opaque(row), MarkedRows())
  }

  /// Filters and sorts the newest records.
  mutating func arrange(_ records: Records?) -> Effect<MonitorAction> {
    guard let records else {
      awaited = Opaque(selected ?? awaited.value)
      (listing, count, row, position) = (Opaque(), 0, nil, nil)
      if !marks.isEmpty { marks.follow(nil) }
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
    let (former, isAwaited) = (selected ?? awaited.value, selected == nil)
    let old = exchange(&listing, with: Opaque(new)).value
    (count, awaited) = (new.count, Opaque())
    if !marks.isEmpty, old?.records.identity != new.records.identity { marks.follow(new.records) }
    let startsOver = old.map { $0.filter != new.filter } ?? false || former?.isExpected == false
    if startsOver { lost = Opaque() }
    guard let former else { return place(at: 0) }
    let kept =
      isAwaited ? new.position(of: former.id) : old.flatMap { new.position(ofRowAt: former.position, in: $0) }
    if let kept { return place(at: kept) }
    place(at: startsOver ? 0 : former.position)
    guard !startsOver else { return }
    // With no rows at all, it may yet be back before anybody has seen the cursor on another.
    if new.count == 0 { awaited = Opaque(former) } else if lost.value == nil { lost = Opaque(former) }
  }

  /// The row may have gone since it was drawn, and the cursor is then not where its person put it.
  mutating func select(id: String) {
    guard let position = listing.value?.position(of: id) else {
      lost = Opaque(Chosen(id: id, name: "the row that was chosen", row: nil, position: 0))
      return
    }
    lost = Opaque()
    if marks.loss != nil { marks.forgetLoss() }
    place(at: position)
  }

  mutating func select(key: String) throws(FacetError) {
    guard let listing = listing.value else { throw FacetError(.notFound, "there are no rows yet") }
    guard let position = listing.position(ofRow: try listing.records.row(withKey: key)) else {
      throw FacetError(.notFound, "the filter hides the row “\(key)”")
    }
    select(id: listing.id(at: position))
  }

  /// Marks or unmarks the row with a key, or else the cursor's, if that is where its person has put it.
  mutating func toggleMark(key: String?) throws(FacetError) {
    guard let records = listing.value?.records, let selected else {
      throw FacetError(.notFound, "there is no row to mark")
    }
    if let key { return try marks.toggle(records.index.id(at: records.row(withKey: key)), in: records) }
    if let gone = exchange(&lost, with: Opaque()).value {
      throw FacetError(
        .notFound, "nothing was marked: \(gone.name) has gone, and the cursor is now on \(selected.name)")
    }
    try marks.toggle(selected.id, in: records)
  }

  /// Marks the rows that pass the filter, and no others.
  mutating func markAll() throws(FacetError) {
    guard let records = listing.value?.records else { throw FacetError(.notFound, "there is no row to mark") }
    // A long table's listing may not yet have the filter that was typed.
    let passing = Listing(records, filter: filter)
    guard passing.count <= MarkedRows.limit else { throw MarkedRows.tooMany }
    try marks.replace(with: (0..<passing.count).map(passing.id), in: records)
  }

  mutating func unmark() { marks = MarkedRows() }

  mutating func unmark(_ ids: Set<String>) { marks.remove(ids) }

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

  private var selected: Chosen? {
    guard let listing = listing.value, let position else { return nil }
    let name = "“\(listing.records.name(at: listing.row(at: position)))”"
    return Chosen(id: listing.id(at: position), name: name, row: row, position: position)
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
