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
  /// The index of the record at each position. It is `nil` while they are the same.
  private var indices: [Int]?
  /// The position of each record.
  private var positions: [Int?] = []

  /// Takes time in proportion to the records, unless there is neither a filter nor a sort.
  init(_ records: Records, filter: String = "", sort: Sort? = nil) {
    (self.records, self.filter, self.sort) = (records, filter, sort)
    guard !filter.isEmpty || sort != nil else { return }
    var indices = filter.isEmpty ? Array(0..<records.count) : Self.rows(of: records, holding: filter)
    if let sort, let column = records.columns.first(where: { $0.name == sort.column }) {
      indices = column.sorted(indices, isDescending: sort.isDescending)
    }
    positions = Array(repeating: nil, count: records.count)
    for (position, index) in indices.enumerated() { positions[index] = position }
    self.indices = indices
  }

  var count: Int { indices?.count ?? records.count }

  func index(at position: Int) -> Int { indices?[position] ?? position }

  func id(at position: Int) -> String { records.ids[index(at: position)] }

  func position(of id: String) -> Int? { records.indices[id].flatMap(position(ofIndex:)) }

  /// Where a row of an earlier listing is now.
  func position(ofRowAt position: Int, in earlier: Listing) -> Int? {
    records.index(ofRowAt: earlier.index(at: position), in: earlier.records).flatMap(self.position(ofIndex:))
  }

  private func position(ofIndex index: Int) -> Int? { indices == nil ? index : positions[index] }

  /// Each word must be in some cell. Letter case matters only if the filter has a capital.
  private static func rows(of records: Records, holding filter: String) -> [Int] {
    let ignoresCase = TextSearch.ignoresCase(filter)
    let words = filter.split(whereSeparator: \.isWhitespace).map {
      TextSearch(String($0), ignoresCase: ignoresCase)
    }
    var line: [UInt8] = []
    return (0..<records.count).filter { row in
      line.removeAll(keepingCapacity: true)
      for column in records.columns {
        line += column.values[row].cellText.utf8
        line.append(UInt8(ascii: " "))
      }
      return line.withUnsafeBufferPointer { line in words.allSatisfy { $0.occurs(in: line) } }
    }
  }
}
