final class TableView: RowsView {
  private var columns: [Object] = []
  private var titles: [String] = []
  /// The most pixels that each column has needed, so that scrolling does not move them to and fro.
  private var widths: [Int] = []
  private var measuredRows: [Value] = []
  private var currentCell: Object?

  override func build() -> Object {
    // A bar that hides until it is pointed at would not say that there are more columns.
    scroller.set(["overlay-scrolling": false])
    return super.build()
  }

  override func buildRows() -> Object {
    let table = Object(gtk_column_view_get_type(), ["model": selection, "reorderable": false])
    table.children.first?.setName("Columns")
    table.children.last?.setName("Rows")
    return table
  }

  override func press(_ place: (row: Int, column: Int), button: Int, at point: Painter.Point) {
    choose(place.row)
    chooseColumn(place.column)
    guard button == 3, let id = row(at: place.row)?.node.id else { return }
    _ = takeFocus()
    // What is on offer depends on the row.
    shell.keyboard.whenReleased { [self] in openMenu(for: id, x: point.x, y: point.y) }
  }

  override func fill(_ slot: Object, column: Int, with row: View?) {
    slot.fill(with: row?.children[safe: column].map { [$0.outer] } ?? [])
    guard let row else { return }
    slot.parent?.setName(row.children[safe: column]?.node.words ?? "")
    slot.setLook(Look(row.props).css)
    slot.setStyle("marked", row.props.flag("marked"))
  }

  override func show() {
    let specs = props.list("columns")
    if titles != specs.map({ $0.text("title") }) { makeColumns(specs) }
    super.show()
    rows.set(["show-column-separators": wants("selectColumn"), "show-row-separators": wants("selectColumn")])
    // As for a list of checks, whose columns need no names.
    rows.children.first?.set(["visible": titles.contains { !$0.isEmpty }])
    if measuredRows != node.value.list("children") + specs { size(specs) }
    let sorted = specs.firstIndex { $0["sorted"]?.string != nil }
    let direction = specs[safe: sorted]?["sorted"] == "descending" ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING
    if pending == 0, shownOrder != [sorted, Int(direction.rawValue)] {
      shownOrder = [sorted, Int(direction.rawValue)]
      gtk_column_view_sort_by_column(rows(), nil, direction)
      if let column = columns[safe: sorted] { gtk_column_view_sort_by_column(rows(), column(), direction) }
    }
    markCell()
  }

  private var shownOrder: [Int?] = []

  override func didPaint() {
    super.didPaint()
    markCell()
  }

  override func use(of key: String) -> Use {
    if key == "shift+f10", let id = selectedRow?.node.id {
      openMenu(for: id, x: 24, y: Double(Cell.height))
    } else if key != "left" && key != "right" {
      return super.use(of: key)
    } else if wants("selectColumn") {
      chooseColumn((props.whole("column") ?? 0) + (key == "left" ? -1 : 1))
    } else {
      let bar = scroller.adjustment(isVertical: false)
      guard bar["upper"] > bar["page-size"] else { return .none }
      bar.set(["value": bar["value"] + (key == "left" ? -8 : 8) * Cell.width])
    }
    return .taken
  }

  private func openMenu(for row: String, x: Double, y: Double) {
    Menu.open((surface as? Pane)?.actions(row: row) ?? [], on: rows, x: x, y: y)
  }

  private func chooseColumn(_ column: Int) {
    if wants("selectColumn"), columns.indices.contains(column), column != props.whole("column") {
      emit("selectColumn", .int(column))
    }
  }

  private func markCell() {
    let cell = index.flatMap { slots[$0]?[props.whole("column") ?? -1] }
    guard cell != currentCell else { return }
    currentCell?.setStyle("current-cell", false)
    cell?.setStyle("current-cell")
    currentCell = cell
    if let cell, cell.width > 0 { scroller.reveal(cell, isVertical: false) }
  }

  private func makeColumns(_ specs: [Value]) {
    for column in columns { gtk_column_view_remove_column(rows(), column()) }
    (titles, widths, shownOrder) = (specs.map { $0.text("title") }, specs.map { _ in 0 }, [])
    columns = specs.enumerated().map { index, spec in
      let column = Object(
        gtk_column_view_column_get_type(),
        ["title": titles[index], "factory": factory(column: index), "resizable": true])
      // A sorter gives the title its arrow. The feature does the sorting.
      if spec.flag("sortable") || spec["sorted"] != nil {
        column.set(["sorter": Object(gtk_custom_sorter_get_type())])
      }
      gtk_column_view_append_column(rows(), column())
      return column
    }
    for (index, header) in (rows.children.first?.children ?? []).enumerated() where index < specs.count {
      header.setName(titles[index])
      if specs[index]["align"] == "end", let title = header.children.first {
        gtk_widget_set_direction(title(), GTK_TEXT_DIR_RTL)
      }
      listen(
        header.addController(gtk_gesture_click_get_type(), ["propagation-phase": GTK_PHASE_CAPTURE]),
        "released"
      ) { [self] _ in
        guard let spec = props.list("columns")[safe: index], spec.flag("sortable"), wants("sortChange") else {
          return
        }
        shownOrder = []
        propose("sortChange", ["column": .int(index), "descending": .bool(spec["sorted"] == "ascending")])
      }
    }
  }

  private func size(_ specs: [Value]) {
    measuredRows = node.value.list("children") + specs
    let anyGrows = specs.contains { $0.number("grow") ?? 0 > 0 }
    for (index, spec) in specs.enumerated() {
      let cells = children.compactMap { $0.children[safe: index] }
      let longest = cells.map(\.node.words).max { $0.utf8.count < $1.utf8.count } ?? ""
      let content =
        rows.size(of: "<b>\(String(longest.prefix(60)).escapedForMarkup)</b>").width
        + (cells.allSatisfy { $0 is TextView } ? 4 : 48)
      let title =
        rows.size(of: "<small><b>\(titles[index].escapedForMarkup)</b></small>").width
        + (spec.flag("sortable") ? 18 : 0)
      let asked = spec.cells("width").map { $0 * Cell.width }
      // Letters are mostly narrower than cells, so a width in cells is only a limit, but for a sheet that is filled in.
      let least = wants("selectColumn") || !cells.allSatisfy { $0 is TextView } ? asked ?? 0 : 0
      let needed = Int(max(content.clamped(least, asked.map { 1.3 * $0 + 12 } ?? content), title)) + 16
      let grows = spec.number("grow") ?? 0 > 0
      columns[index].set(["expand": grows || !anyGrows && asked == nil])
      guard needed > widths[index] else { continue }
      widths[index] = needed
      columns[index].set(["fixed-width": grows ? min(needed, 140) : needed])
    }
  }
}

/// A row of a table. It has no widget to show, as the table places its cells.
final class RowView: View {
  override func show() { updateChildren() }

  func alignment(of cell: View) -> Double? {
    View.alignment(
      parent?.props.list("columns")[safe: children.firstIndex { $0 === cell }]?.text("align") ?? "")
  }
}
