/// Any number of rows in columns, of which only those that a backend shows are built.
///
///     Table(people, columns: ["Name", Table.Column("Age", alignment: .end)]) { person in
///       Text(person.name)
///       Text("\(person.age)")
///     }
///
/// It has the keys of a ``List``. Left and Right move `selectedColumn`, or without that binding scroll the
/// columns that do not fit. A column with no width is as wide as the widest cell seen so far.
public struct Table: View {
  /// A column's title and size. A string literal is a column with only a title.
  public struct Column: Sendable, ExpressibleByStringLiteral {
    fileprivate let props: Value.Object

    /// Creates a column.
    ///
    /// - Parameters:
    ///   - title: What its header says.
    ///   - width: Its width in cells. With none, it fits what is shown.
    ///   - grow: Its share of the spare room.
    ///   - alignment: Where its title and cells sit.
    ///   - isPinned: Whether it stays while the table scrolls sideways. Only leading columns can.
    public init(
      _ title: String, width: Int? = nil, grow: Int? = nil, alignment: Alignment? = nil,
      isPinned: Bool = false
    ) {
      props = Value.Object(present: [
        "title": .string(title), "width": width.map(Value.int), "grow": grow.map(Value.int),
        "align": alignment?.value, "pinned": .flag(isPinned),
      ])
    }

    /// Creates a column with a title.
    public init(stringLiteral title: String) { self.init(title) }
  }

  /// A `table` node, which holds only the rows of its window.
  public let body: AnyView

  /// Creates a table of rows that are known by position.
  ///
  /// - Parameters:
  ///   - count: The number of rows.
  ///   - columns: The columns.
  ///   - selection: The index of the selected row. Without it, the table only scrolls.
  ///   - selectedColumn: The index of the selected column, for a table in which single cells are chosen.
  ///   - onSubmit: What Enter or a double click does to a row.
  ///   - cells: Builds one row: a view for each column.
  public init(
    count: Int, columns: [Column], selection: Binding<Int?>? = nil, selectedColumn: Binding<Int>? = nil,
    onSubmit: (@Sendable (Int) -> Void)? = nil, @ViewBuilder cells: @escaping @Sendable (Int) -> AnyView
  ) {
    self.init(
      RowSource(count: count, selection, onSubmit) { AnyView(.row, content: cells($0)) }, columns,
      selectedColumn)
  }

  /// Creates a table of rows that are built by position, and have ids that last while others come and go.
  /// An event then finds the row that its person saw.
  ///
  /// - Parameters:
  ///   - count: The number of rows.
  ///   - id: The id of the row at an index.
  ///   - index: Where the row with an id is, unless it has gone.
  ///   - columns: The columns.
  ///   - selection: The index of the selected row. Without it, the table only scrolls.
  ///   - onSubmit: What Enter or a double click does to a row.
  ///   - isMarked: Whether the row at an index is drawn as one of several that have been picked.
  ///   - cells: Builds one row: a view for each column.
  public init(
    count: Int, id: @escaping @Sendable (Int) -> String, index: @escaping @Sendable (String) -> Int?,
    columns: [Column],
    selection: Binding<Int?>? = nil, onSubmit: (@Sendable (Int) -> Void)? = nil,
    isMarked: (@Sendable (Int) -> Bool)? = nil, @ViewBuilder cells: @escaping @Sendable (Int) -> AnyView
  ) {
    self.init(
      RowSource(count: count, id: id, index: index, selection, onSubmit) {
        AnyView(.row, isMarked?($0) == true ? ["marked": true] : [:], content: cells($0))
      }, columns, nil)
  }

  /// Creates a table of rows that are known by their elements' ids.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - columns: The columns.
  ///   - selection: The id of the selected element. Without it, the table only scrolls.
  ///   - selectedColumn: The index of the selected column, for a table in which single cells are chosen.
  ///   - onSubmit: What Enter or a double click does to an element.
  ///   - cells: Builds one row: a view for each column.
  @inlinable
  public init<Data: RandomAccessCollection & Sendable>(
    _ data: Data, columns: [Column], selection: Binding<Data.Element.ID?>? = nil,
    selectedColumn: Binding<Int>? = nil,
    onSubmit: (@Sendable (Data.Element) -> Void)? = nil,
    @ViewBuilder cells: @escaping @Sendable (Data.Element) -> AnyView
  ) where Data.Element: Identifiable & SendableMetatype, Data.Element.ID: Sendable {
    self.init(data, columns, selection: selection.map(data.selectedRow), selectedColumn, onSubmit, cells)
  }

  @usableFromInline
  init<Data: RandomAccessCollection & Sendable>(
    _ data: Data, _ columns: [Column], selection: Binding<Int?>?, _ selectedColumn: Binding<Int>?,
    _ onSubmit: (@Sendable (Data.Element) -> Void)?, _ cells: @escaping @Sendable (Data.Element) -> AnyView
  ) where Data.Element: Identifiable & SendableMetatype {
    self.init(
      RowSource(data, selection, onSubmit) { AnyView(.row, content: cells($0)) }, columns, selectedColumn)
  }

  package init(body: AnyView) { self.body = body }

  init(_ source: RowSource, _ columns: [Column], _ column: Binding<Int>?) {
    body = source.view(.table).decorated { decoration in
      decoration.props["columns"] = .array(columns.map { .object($0.props) })
      guard let column else { return }
      decoration.props["column"] = .int(column.value)
      decoration.listen(EventHandler(.selectColumn, count: columns.count) { column.value = $0 })
    }
  }
}
