/// Which of a table's columns can be sorted by, and which it is sorted by.
struct TableSorting {
  /// The cells that a title keeps for the mark.
  static var markWidth: Int { 2 }

  private(set) var sortable: [Int] = []
  private var isClickOnly = false
  private var current: (column: Int, isDescending: Bool)?

  init(columns: [Value] = [], isWanted: Bool = false, isClickOnly: Bool = false) {
    self.isClickOnly = isClickOnly
    sortable = isWanted ? columns.indices.filter { columns[$0]["sortable"] == true } : []
    current = columns.firstIndex { $0["sorted"]?.string != nil }.map {
      ($0, columns[$0]["sorted"] == "descending")
    }
  }

  var takesKeys: Bool { !isClickOnly && !sortable.isEmpty }

  /// The cells that a column's title needs. Keeping room for a mark holds the columns still as `s` moves it along.
  func width(ofTitle title: String, column: Int) -> Int {
    let hasMark = current?.column == column || (takesKeys && sortable.contains(column))
    return title.cellWidth + (hasMark ? Self.markWidth : 0)
  }

  /// The cells of a column that has a width of its own.
  func width(fixed: Int, title: String, column: Int) -> Int {
    guard isClickOnly, title.cellWidth <= fixed else { return fixed }
    return max(fixed, width(ofTitle: title, column: column))
  }

  func mark(of column: Int, isASCII: Bool) -> String? {
    guard let current, current.column == column else { return nil }
    return current.isDescending ? (isASCII ? "v" : "▼") : (isASCII ? "^" : "▲")
  }

  /// The order after a column's title is chosen: by that column, and reversed if it already was.
  func order(choosing column: Int) -> Value? {
    guard sortable.contains(column) else { return nil }
    return ["column": .int(column), "descending": .bool(current.map { $0 == (column, false) } ?? false)]
  }

  /// `s` chooses the selected column, or else the next, and `S` reverses the order.
  func order(for key: Key, selectedColumn: Int?) -> Value? {
    guard takesKeys else { return nil }
    let next = sortable.first { $0 > current?.column ?? -1 } ?? sortable.first
    switch key.character {
    case "s": return (selectedColumn ?? next).flatMap(order)
    case "S": return (current?.column ?? next).flatMap(order)
    default: return nil
    }
  }
}
