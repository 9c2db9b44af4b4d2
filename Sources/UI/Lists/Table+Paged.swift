extension Table {
  /// Creates a table of rows that are fetched as they come into view. One that has yet to come shows as `…`.
  ///
  /// - Parameters:
  ///   - rows: The rows that are held, and the selection.
  ///   - columns: The columns.
  ///   - onPage: Sends what it is given to the feature, whose `update` passes that to `load`.
  ///   - onSubmit: What Enter or a double click does to a row that has come.
  ///   - cells: Builds one row: a view for each column.
  public init<Row>(
    _ rows: Paged<Row>, columns: [Column], onPage: @escaping @Sendable (PagedAction) -> Void,
    onSubmit: (@Sendable (Row) -> Void)? = nil, @ViewBuilder cells: @escaping @Sendable (Row) -> AnyView
  ) {
    self.init(
      RowSource(rows, onPage, onSubmit) { AnyView(.row, content: $0.map(cells) ?? .awaitedRow) }, columns, nil
    )
  }
}

extension List {
  /// Creates a list of rows that are fetched as they come into view, as a ``Table``'s can be.
  public init<Row>(
    _ rows: Paged<Row>, onPage: @escaping @Sendable (PagedAction) -> Void,
    onSubmit: (@Sendable (Row) -> Void)? = nil, @ViewBuilder row: @escaping @Sendable (Row) -> AnyView
  ) {
    self.init(body: RowSource(rows, onPage, onSubmit) { $0.map(row) ?? .awaitedRow }.view(.list))
  }
}

extension RowSource {
  fileprivate init<Row>(
    _ paged: Paged<Row>, _ onPage: @escaping @Sendable (PagedAction) -> Void,
    _ onSubmit: (@Sendable (Row) -> Void)?, _ row: @escaping @Sendable (Row?) -> AnyView
  ) {
    // A row that has come is known by its id, after a letter, and one that has not by its position.
    @Sendable func key(of row: Row) -> String { "r\(row.id)" }
    self.init(
      count: paged.count, id: { paged[$0].map(key) ?? String($0) },
      index: { wanted in Int(wanted) ?? paged.index { key(of: $0) == wanted } },
      Binding(paged.selection) { onPage(.select(index: $0)) },
      onSubmit.map { submit in { @Sendable index in paged[index].map(submit) } }
    ) { row(paged[$0]) }
    report(revision: paged.revision) { onPage(.show(start: $0.lowerBound, count: $0.count)) }
  }
}

extension AnyView {
  fileprivate static var awaitedRow: AnyView { Text("…").color(.muted).body }
}
