/// The rows that one viewer has marked, in the order of the source. A filter hides them, but does not unmark them.
struct MarkedRows: Sendable {
  /// Each becomes a word of a command or a request of its own.
  static let limit = 1_000

  private(set) var ids: Set<String> = []
  /// Their ids and their records, in that order.
  private(set) var order: [String] = []
  private(set) var records: [Value] = []
  private var names: [String: String] = [:]
  /// The names of those that have gone since its person last touched the table, and all that were marked before that.
  private(set) var loss: (names: [String: String], former: [Value])?

  var isEmpty: Bool { ids.isEmpty && loss == nil }

  /// Marks a row, or unmarks it if it is marked.
  mutating func toggle(_ id: String, in table: Records) throws(FacetError) {
    try replace(with: ids.symmetricDifference([id]), in: table)
  }

  mutating func replace(with new: some Collection<String>, in table: Records) throws(FacetError) {
    guard new.count <= Self.limit else { throw Self.tooMany }
    (ids, loss) = (Set(new), nil)
    follow(table)
  }

  static var tooMany: FacetError { FacetError(.tooLarge, "at most \(limit) rows can be marked") }

  /// Finds them among newer rows.
  mutating func follow(_ table: Records?) {
    let found = ids.compactMap { id in table?.index.row(withID: id).map { (id: id, row: $0) } }
      .sorted { $0.row < $1.row }
    let gone = names.filter { [missing = ids.subtracting(found.map(\.id))] in missing.contains($0.key) }
    if !gone.isEmpty { loss = (gone.merging(loss?.names ?? [:]) { $1 }, loss?.former ?? records) }
    (order, records) = (found.map(\.id), found.compactMap { table?.record(at: $0.row) })
    ids = Set(order)
    names = Dictionary(uniqueKeysWithValues: found.map { ($0.id, table?.name(at: $0.row) ?? "") })
  }

  /// For rows that a job is done with. That one of them has gone is then no surprise.
  mutating func remove(_ done: Set<String>) {
    records = zip(order, records).filter { !done.contains($0.0) }.map(\.1)
    order.removeAll(where: done.contains)
    ids = Set(order)
    for id in done { loss?.names[id] = nil }
    if loss?.names.isEmpty == true { loss = nil }
  }

  mutating func forgetLoss() { loss = nil }
}
