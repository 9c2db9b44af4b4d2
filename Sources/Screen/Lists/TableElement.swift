/// A list whose rows line up in columns under a header. It scrolls sideways, by whole columns, when they
/// do not all fit.
final class TableElement: ListElement {
  private struct Column: Equatable {
    let title: String
    let width: Int?
    let grow: Int
    let placement: Placement?
    let isPinned: Bool
  }

  /// A column in view.
  struct Slot {
    let index: Int
    let x: Int
    let width: Int
    let placement: Placement?
  }

  static var gap: Int { 2 }
  /// A column shrinks no further than this before the table scrolls instead.
  private static var leastWidth: Int { 6 }

  private var columns: [Column] = []
  private var sorting = TableSorting()
  private(set) var selectedColumn: Int?
  /// The widest cell seen in each column. Remembering it keeps columns still while the rows scroll.
  private var widest: [Int] = []
  private var countWhenMeasured = 0
  private var firstColumn = 0
  private var isFollowingColumn = true
  private var isCutOff = false
  private(set) var slots: [Slot] = []
  private var overflow = TableOverflow()

  override func read(_ props: Value.Object) {
    super.read(props)
    let old = (columns, selectedColumn)
    columns = (props["columns"]?.array ?? []).map { column in
      Column(
        title: (column["title"] ?? column).shownText, width: column["width"]?.length,
        grow: column["grow"]?.weight ?? 0, placement: Placement(column["align"]),
        isPinned: column["pinned"] == true)
    }
    sorting = TableSorting(
      columns: props["columns"]?.array ?? [], isWanted: box.events.contains(.sortChange),
      isClickOnly: props["sortsByClickOnly"] == true)
    selectedColumn = props["column"]?.index(below: columns.count)
    if columns != old.0 { widest = [] }
    if selectedColumn != old.1 { isFollowingColumn = true }
  }

  override var headerHeight: Int { columns.contains { !$0.title.isEmpty } ? 1 : 0 }

  private var hasHeader: Bool { body.y > content.y }

  private var demands: [Demand] {
    if widest.isEmpty || count < countWhenMeasured { widest = columns.map(\.title.cellWidth) }
    countWhenMeasured = count
    for case let row as RowElement in children {
      if columns.isEmpty { widest += repeatElement(0, count: max(0, row.flow.count - widest.count)) }
      for (index, cell) in zip(widest.indices, row.flow) {
        widest[index] = max(widest[index], cell.widthDemand.ideal)
      }
    }
    return widest.enumerated().map { index, width in
      let column = index < columns.count ? columns[index] : nil
      let title = column?.title ?? ""
      if let fixed = column?.width { return Demand(sorting.width(fixed: fixed, title: title, column: index)) }
      let ideal = max(width, sorting.width(ofTitle: title, column: index))
      var demand = Demand(minimum: Self.leastWidth, ideal: ideal)
      demand.grow = column?.grow ?? 0
      return demand
    }
  }

  override func measureWidth() -> Demand {
    let demands = demands
    return Demand(minimum: 1, ideal: markWidth + demands.total.ideal + Self.gap * demands.count)
  }

  override func willPlace(_ rows: ArraySlice<ScreenElement>, in whole: Rect) {
    let demands = demands
    let room = whole.width - Self.gap * (demands.count - 1)
    isCutOff = demands.total.minimum > room
    // With no header to hold the marks of more columns, they get the last cell across.
    let area = whole.inset(
      by: Insets(right: isCutOff && !hasHeader && whole.width > TableOverflow.leastWidth ? 1 : 0))
    let widths = isCutOff ? demands.map { min($0.ideal, area.width) } : demands.lengths(in: room)
    let pinned = pinnedCount(widths: widths, room: area.width)
    let scrollingRoom = area.width - widths.prefix(pinned).reduce(0) { $0 + $1 + Self.gap }
    /// The leftmost column from which on all up to `last` fit.
    func leftmost(showing last: Int) -> Int {
      var (first, used) = (last, widths[last])
      while first > pinned, used + Self.gap + widths[first - 1] <= scrollingRoom {
        (first, used) = (first - 1, used + Self.gap + widths[first - 1])
      }
      return first
    }
    firstColumn = widths.isEmpty ? 0 : firstColumn.clamped(pinned, leftmost(showing: widths.count - 1))
    if isFollowingColumn, let selectedColumn, selectedColumn >= pinned {
      firstColumn = firstColumn.clamped(leftmost(showing: selectedColumn), selectedColumn)
    }
    slots = []
    var x = area.x
    for index in [0..<pinned, firstColumn..<widths.count].joined() where x < area.maxX {
      let placement = index < columns.count ? columns[index].placement : nil
      slots.append(Slot(index: index, x: x, width: min(widths[index], area.maxX - x), placement: placement))
      x += widths[index] + Self.gap
    }
    overflow = TableOverflow()
    guard isCutOff, whole.width > TableOverflow.leastWidth, let last = slots.last else { return }
    overflow.before = firstColumn > pinned ? firstColumn : nil
    // A column that shows only in part is one more to scroll to.
    overflow.after = widths.count - 1 - last.index + (last.width < widths[last.index] ? 1 : 0)
  }

  /// How many leading columns stay in view. Those that would leave the others no room scroll with them.
  private func pinnedCount(widths: [Int], room: Int) -> Int {
    var used = 0
    return zip(columns, widths.dropLast()).prefix { column, width in
      used += width + Self.gap
      return column.isPinned && used < room
    }.count
  }

  override func paintContent(_ painter: Painter) {
    super.paintContent(painter)
    let (before, after) = overflow.marks(isASCII: painter.isASCII, hasHeader: hasHeader)
    let end = hasHeader ? content.maxX : rowArea.maxX
    painter.write(after, x: end - after.cellWidth, y: content.y, style: painter.accent.adding(.bold))
    guard hasHeader else { return }
    for slot in slots {
      var place = Rect(x: slot.x, y: content.y, width: slot.width, height: 1)
      if !after.isEmpty {
        place = place.inset(by: Insets(right: max(0, place.maxX - (end - after.cellWidth - 1))))
      }
      if slot.index == overflow.before {
        // It stands in the gap before the column, if there is one.
        if slot.x == content.x { place = place.inset(by: Insets(left: 1)) }
        painter.write(before, x: place.x - 1, y: place.y, style: painter.accent.adding(.bold))
      }
      paintTitle(of: slot, in: place, painter)
    }
  }

  private func paintTitle(of slot: Slot, in place: Rect, _ painter: Painter) {
    let style = slot.index == selectedColumn ? painter.accent : painter.style
    painter.fill(place, with: painter.faint.adding(.underline))
    var title = columns[slot.index].title
    if let mark = sorting.mark(of: slot.index, isASCII: painter.isASCII), place.width > TableSorting.markWidth
    {
      let room = place.width - TableSorting.markWidth
      title = title.truncated(toCells: room, ellipsis: painter.pass.appearance.ellipsis) + " " + mark
    }
    painter.write(title, in: place, at: slot.placement ?? .start, style: style.adding([.bold, .underline]))
  }

  private var selectsColumns: Bool { box.events.contains(.selectColumn) && !columns.isEmpty }

  private func selectColumn(_ index: Int) -> [Node.Event] {
    isFollowingColumn = true
    return selectsColumns && index != selectedColumn ? [event(.selectColumn, .int(index))] : []
  }

  override func needsLayout(for key: Key) -> Bool {
    (!selectsColumns && (key.code == .left || key.code == .right)) || super.needsLayout(for: key)
  }

  override func handle(_ key: Key) -> [Node.Event]? {
    if let order = sorting.order(for: key, selectedColumn: selectedColumn) {
      return [event(.sortChange, order)]
    }
    guard key.modifiers.isEmpty, key.code == .left || key.code == .right else { return super.handle(key) }
    let step = key.code == .left ? -1 : 1
    guard selectsColumns else { return scroll(columns: step, rows: 0) ? [] : nil }
    return selectColumn(selectedColumn.map { ($0 + step).clamped(0, columns.count - 1) } ?? 0)
  }

  override func select(at point: Point) -> [Node.Event] {
    if point.y < body.y, let step = overflowStep(at: point.x) {
      _ = scroll(columns: step, rows: 0)
      return []
    }
    let slot = slots.first { point.x >= $0.x && point.x < $0.x + $0.width }
    if let slot, point.y < body.y { return pressTitle(slot.index) }
    return super.select(at: point) + (slot.map { selectColumn($0.index) } ?? [])
  }

  /// Which way a click in the header scrolls, if it is on a mark of more columns.
  private func overflowStep(at x: Int) -> Int? {
    if x >= content.maxX - overflow.marks(isASCII: false, hasHeader: true).after.cellWidth { return 1 }
    return slots.contains { $0.index == overflow.before && x == max($0.x - 1, content.x) } ? -1 : nil
  }

  /// It selects no row, and is reported even for the chosen column.
  private func pressTitle(_ index: Int) -> [Node.Event] {
    (selectsColumns ? [event(.selectColumn, .int(index))] : [])
      + (sorting.order(choosing: index).map { [event(.sortChange, $0)] } ?? [])
  }

  override func scroll(columns: Int, rows: Int) -> Bool {
    guard columns != 0, isCutOff else { return super.scroll(columns: 0, rows: rows) }
    isFollowingColumn = false
    firstColumn += columns.signum()
    return true
  }

  override var labels: [String] {
    columns.indices.map { selectsColumns || sorting.sortable.contains($0) ? columns[$0].title : "" }
  }

  override func tap(label: Int?) -> [Node.Event]? { label.map(pressTitle) }

  override var hints: [KeyHint] {
    super.hints + (selectsColumns || isCutOff ? [KeyHint(.leftRight, "columns")] : [])
      + (sorting.takesKeys ? [KeyHint("s", "sort"), KeyHint("S", "reverse")] : [])
  }
}
