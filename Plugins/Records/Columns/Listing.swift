/// The rows of a table that pass a filter, in order.
public struct Listing: Sendable {
  struct Sort: Codable, Equatable {
    /// The column's name.
    let column: String
    var isDescending = false
  }

  let records: Records
  let filter: String
  let sort: Sort?
  /// It is `nil` while each record is at its own index.
  private(set) var arrangement: Arrangement?

  /// Takes time in proportion to the records, unless there is neither a filter nor a sort, or another viewer has the
  /// same. A filter that is being typed takes the order of the `earlier` listing.
  init(_ records: Records, filter: String = "", sort: Sort? = nil, after earlier: Listing? = nil) {
    (self.records, self.filter, self.sort) = (records, filter, sort)
    guard !filter.isEmpty || sort != nil else { return }
    arrangement = records.arrangements.shared(filter: filter, sort: sort) {
      let order =
        earlier?.records.identity == records.identity && earlier?.sort == sort
        ? earlier?.order : sort.flatMap { records.columns[$0.column]?.order(isDescending: $0.isDescending) }
      return Arrangement(of: records, filter: filter, order: order)
    }
  }

  var order: Arrangement.Order? { arrangement?.order }
  var count: Int { arrangement?.rows.count ?? records.count }

  func row(at position: Int) -> Int { arrangement.map { Int($0.rows[position]) } ?? position }

  func id(at position: Int) -> String { records.index.id(at: row(at: position)) }

  func position(of id: String) -> Int? { records.index.row(withID: id).flatMap(position(ofRow:)) }

  func position(ofRow row: Int) -> Int? {
    arrangement.map { $0.position(ofRow: row) } ?? row
  }

  /// Where a row of an earlier listing is now.
  func position(ofRowAt position: Int, in earlier: Listing) -> Int? {
    records.index.row(like: earlier.row(at: position), in: earlier.records.index).flatMap(
      self.position(ofRow:))
  }
}
