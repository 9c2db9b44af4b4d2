/// Any number of rows, of which only those that a backend shows are built.
///
///     List(state.items, selection: send.binding(state.selection, Action.select)) { item in Text(item.title) }
///
/// The arrows, Page Up, Page Down, Home and End move the selection, and the wheel scrolls without moving it.
/// Space flips the first toggle in the selected row. A list is one stop for Tab, followed by the controls in
/// its selected row. Where nothing bounds its height, as in a scroll view, it shows at most 100 rows at a
/// time.
public struct List: View {
  /// A `list` node, which holds only the rows of its window.
  public let body: AnyView

  /// Creates a list of rows that are known by position.
  ///
  /// - Parameters:
  ///   - count: The number of rows.
  ///   - selection: The index of the selected row. Without it, the list only scrolls.
  ///   - rowHeight: The number of lines in each row.
  ///   - onSubmit: What Enter or a double click does to a row.
  ///   - row: Builds one row.
  public init(
    count: Int, selection: Binding<Int?>? = nil, rowHeight: Int = 1,
    onSubmit: (@Sendable (Int) -> Void)? = nil,
    @ViewBuilder row: @escaping @Sendable (Int) -> AnyView
  ) {
    body = RowSource(count: count, selection, onSubmit, row).view(.list).rowHeight(rowHeight)
  }

  /// Creates a list of rows that are built by position, and have ids that last while others come and go.
  /// An event then finds the row that its person saw.
  ///
  /// - Parameters:
  ///   - count: The number of rows.
  ///   - id: The id of the row at an index.
  ///   - index: Where the row with an id is, unless it has gone.
  ///   - selection: The index of the selected row. Without it, the list only scrolls.
  ///   - onSubmit: What Enter or a double click does to a row.
  ///   - row: Builds one row.
  public init(
    count: Int, id: @escaping @Sendable (Int) -> String, index: @escaping @Sendable (String) -> Int?,
    selection: Binding<Int?>? = nil, onSubmit: (@Sendable (Int) -> Void)? = nil,
    @ViewBuilder row: @escaping @Sendable (Int) -> AnyView
  ) {
    body = RowSource(count: count, id: id, index: index, selection, onSubmit, row).view(.list)
  }

  /// Creates a list of rows that are known by their elements' ids.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - selection: The id of the selected element. Without it, the list only scrolls.
  ///   - rowHeight: The number of lines in each row.
  ///   - onSubmit: What Enter or a double click does to an element.
  ///   - row: Builds one row.
  @inlinable
  public init<Data: RandomAccessCollection & Sendable>(
    _ data: Data, selection: Binding<Data.Element.ID?>? = nil, rowHeight: Int = 1,
    onSubmit: (@Sendable (Data.Element) -> Void)? = nil,
    @ViewBuilder row: @escaping @Sendable (Data.Element) -> AnyView
  ) where Data.Element: Identifiable & SendableMetatype, Data.Element.ID: Sendable {
    self.init(data, selection: selection.map(data.selectedRow), rowHeight, onSubmit, row)
  }

  @usableFromInline
  init<Data: RandomAccessCollection & Sendable>(
    _ data: Data, selection: Binding<Int?>?, _ rowHeight: Int,
    _ onSubmit: (@Sendable (Data.Element) -> Void)?,
    _ row: @escaping @Sendable (Data.Element) -> AnyView
  ) where Data.Element: Identifiable & SendableMetatype {
    body = RowSource(data, selection, onSubmit, row).view(.list).rowHeight(rowHeight)
  }

  init(body: AnyView) { self.body = body }
}

extension AnyView {
  fileprivate func rowHeight(_ lines: Int) -> AnyView { lines == 1 ? self : prop("rowHeight", .int(lines)) }
}
