import FacetSystem

/// Where a filter and a sort put the records of one poll.
final class Arrangement: Sendable {
  /// All the records as a sort has them, and why that may be wrong, if cells could be read in two ways.
  typealias Order = (rows: [UInt32], problem: String?)

  private static let hidden = UInt32.max

  let order: Order?
  /// The index of the record at each position.
  let rows: [UInt32]
  /// The position of each record.
  private let positions: [UInt32]

  init(of records: Records, filter: String, order: Order?) {
    let all = order?.rows ?? Array(0..<UInt32(records.count))
    let rows = RowFilter(filter, over: records.columns).passing(all, among: records.count)
    var positions = [UInt32](repeating: Self.hidden, count: records.count)
    for (position, row) in rows.enumerated() { positions[Int(row)] = UInt32(position) }
    (self.order, self.rows, self.positions) = (order, rows, positions)
  }

  func position(ofRow row: Int) -> Int? { positions[row] == Self.hidden ? nil : Int(positions[row]) }
}

/// The arrangements of one poll's records that some viewer holds, so that a team which sorts alike sorts once.
struct Arrangements: Sendable {
  private struct Entry {
    let filter: String
    let sort: Listing.Sort?
    weak var arrangement: Arrangement?
  }

  private let entries = ThreadShared<[Entry]>([])

  /// `make` runs outside the lock, so viewers who ask at the same moment may each run it. They keep the same result.
  func shared(filter: String, sort: Listing.Sort?, orMake make: () -> Arrangement) -> Arrangement {
    func find(in entries: [Entry]) -> Arrangement? {
      entries.lazy.filter { $0.filter == filter && $0.sort == sort }.compactMap(\.arrangement).first
    }
    if let known = entries.withLock({ find(in: $0) }) { return known }
    let made = make()
    return entries.withLock { entries in
      if let known = find(in: entries) { return known }
      entries =
        entries.filter { $0.arrangement != nil } + [Entry(filter: filter, sort: sort, arrangement: made)]
      return made
    }
  }
}
