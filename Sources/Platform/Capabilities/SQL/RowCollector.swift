import FacetKernel

/// Gathers an answer's rows, and refuses it as soon as it is too large.
struct RowCollector {
  static let rowLimit = 1_000_000
  static let byteLimit = 256 << 20
  /// What a cell counts for besides its text, which bounds the memory of many small ones.
  private static let cellCost = 16

  private(set) var rows: [[Value]] = []
  private var size = 0

  mutating func add(_ row: [Value]) throws(FacetError) {
    for cell in row { size += Self.cellCost + (cell.string?.utf8.count ?? 0) }
    guard rows.count < Self.rowLimit, size <= Self.byteLimit else {
      throw Self.refusal(over: size > Self.byteLimit ? "\(Self.byteLimit >> 20) MiB" : "1,000,000 rows")
    }
    rows.append(row)
  }

  static func refusal(over limit: String) -> FacetError {
    FacetError(.tooLarge, "the answer is over the limit of \(limit); narrow the query, or give it a 'limit'")
  }
}
