/// The rows that one viewer has marked, in the order of the source. A filter hides them, but does not unmark them.
struct MarkedRows: Sendable {
  /// Each becomes a word of a command or a request of its own.
  static let limit = 1_000

  private(set) var ids: Set<String> = []
  /// Their records, by column title.
  private(set) var records: [Value] = []
  private var names: [String: String] = [:]
  /// The names of those that have gone since its person last touched the table, and all that were marked before that.
  private(set) var loss: (names: [String], former: [Value])?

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
    let gone = ids.subtracting(found.map(\.id)).compactMap { names[$0] }.sorted()
    if !gone.isEmpty { loss = ((loss?.names ?? []) + gone, loss?.former ?? records) }
    ids = Set(found.map(\.id))
    names = Dictionary(uniqueKeysWithValues: found.map { ($0.id, table?.name(at: $0.row) ?? "") })
    records = found.map(\.row).sorted().compactMap { table?.record(at: $0) }
  }

  mutating func forgetLoss() { loss = nil }
}
