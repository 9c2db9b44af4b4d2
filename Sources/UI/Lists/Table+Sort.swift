extension Table {
  /// The column by which a table's rows are in order.
  public struct Sort: Codable, Hashable, Sendable {
    /// Its index, from 0.
    public var column: Int
    /// Whether the greatest is first.
    public var isDescending: Bool

    /// Creates an order, as for a state's first value.
    public init(column: Int, isDescending: Bool = false) {
      self.column = column
      self.isDescending = isDescending
    }

    /// The rows in this order, given a field for each column. Rows that are equal in it keep their order.
    ///
    ///     state.files = sort.sorted(state.files, by: \.name, \.size)
    public func sorted<Row, each Field: Comparable>(_ rows: [Row], by fields: repeat KeyPath<Row, each Field>)
      -> [Row]
    {
      var index = 0
      for field in repeat each fields {
        if index == column { return ordering(rows, by: field) }
        index += 1
      }
      return rows
    }

    private func ordering<Row>(_ rows: [Row], by field: KeyPath<Row, some Comparable>) -> [Row] {
      rows.map { (key: $0[keyPath: field], row: $0) }.sorted {
        isDescending ? $1.key < $0.key : $0.key < $1.key
      }
      .map(\.row)
    }
  }

  /// Lets a click on a title, or the keys `s` and `S`, propose an order, and marks the column that it is by.
  ///
  /// A table builds only the rows in view, so putting them in order is left to the feature.
  ///
  /// - Parameters:
  ///   - sort: The order that the rows are in, if any.
  ///   - columns: The indices of the columns that can be sorted by. By default, all.
  ///   - clickOnly: For a feature with its own keys for sorting. The table leaves `s` and `S` alone, and only the
  ///     sorted column makes room for the mark, even if it has a width of its own.
  /// - Returns: The table, with titles that sort.
  public func sortable(_ sort: Binding<Sort?>, columns: Set<Int>? = nil, clickOnly: Bool = false) -> Table {
    Table(
      body: body.redecorated { decoration in
        let all = decoration.props["columns"]?.array ?? []
        let sortable = all.indices.filter { columns?.contains($0) ?? true }
        decoration.props["columns"] = .array(
          all.enumerated().map { index, column in
            var props = column.object ?? [:]
            props["sortable"] = .flag(sortable.contains(index))
            props["sorted"] = sort.value.flatMap { $0.column == index ? $0.direction : nil }
            return .object(props)
          })
        decoration.props["sortsByClickOnly"] = .flag(clickOnly)
        decoration.listen(
          EventHandler(.sortChange) { value in
            guard let column = value["column"]?.int, sortable.contains(column) else {
              throw FacetError(.invalid, "expected a 'column' among \(sortable), found \(value.json)")
            }
            sort.value = Sort(column: column, isDescending: try value["descending"]?.decoded() ?? false)
          })
      })
  }
}

extension Table.Sort {
  fileprivate var direction: Value { isDescending ? "descending" : "ascending" }
}
