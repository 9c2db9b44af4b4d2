/// The rows of a table that pass a filter, in order.
public struct Listing: Sendable {
  struct Sort: Codable, Equatable {
    /// The column's name.
    let column: String
    var isDescending = false
  }

  private static let hidden = UInt32.max

  let records: Records
  let filter: String
  let sort: Sort?
  /// All the records as `sort` has them, and why that may be wrong, if cells could be read in two ways.
  private(set) var order: (rows: [UInt32], problem: String?)?
  /// The index of the record at each position. It is `nil` while they are the same.
  private var rows: [UInt32]?
  /// The position of each record.
  private var positions: [UInt32] = []

  /// Takes time in proportion to the records, unless there is neither a filter nor a sort. A filter that is being
  /// typed takes the order of the `earlier` listing.
  init(_ records: Records, filter: String = "", sort: Sort? = nil, after earlier: Listing? = nil) {
    (self.records, self.filter, self.sort) = (records, filter, sort)
    guard !filter.isEmpty || sort != nil else { return }
    if earlier?.records.identity == records.identity, earlier?.sort == sort {
      order = earlier?.order
    } else if let sort {
      order = records.columns[sort.column]?.order(isDescending: sort.isDescending)
    }
    let all = order?.rows ?? Array(0..<UInt32(records.count))
    let rows = RowFilter(filter, over: records.columns).passing(all, among: records.count)
    var positions = [UInt32](repeating: Self.hidden, count: records.count)
    for (position, row) in rows.enumerated() { positions[Int(row)] = UInt32(position) }
    (self.rows, self.positions) = (rows, positions)
  }

  var count: Int { rows?.count ?? records.count }

  func row(at position: Int) -> Int { rows.map { Int($0[position]) } ?? position }

  func id(at position: Int) -> String { records.index.id(at: row(at: position)) }

  func position(of id: String) -> Int? { records.index.row(withID: id).flatMap(position(ofRow:)) }

  func position(ofRow row: Int) -> Int? {
    rows == nil ? row : positions[row] == Self.hidden ? nil : Int(positions[row])
  }

  /// Where a row of an earlier listing is now.
  func position(ofRowAt position: Int, in earlier: Listing) -> Int? {
    records.index.row(like: earlier.row(at: position), in: earlier.records.index).flatMap(
      self.position(ofRow:))
  }
}
