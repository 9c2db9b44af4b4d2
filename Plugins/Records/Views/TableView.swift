/// Records as a table, with a cursor.
struct TableView: View {
  /// All that the rows are built from. Neither a move of the cursor nor the start of a poll builds them again.
  private struct RowInputs: Equatable {
    let records: Opaque<Bool>
    let listing: Opaque<Listing>
    let marks: Set<String>
    let isStale: Bool
  }

  let listing: Listing
  let cursor: Cursor
  let isStale: Bool
  let send: Send<MonitorAction>

  private var records: Records { listing.records }

  var body: some View {
    let selection = send.binding(cursor.position) { [listing] in .selected(id: listing.id(at: $0 ?? 0)) }
    return Group {
      if records.columns.isEmpty {
        Text("No rows.").color(.muted)
      } else {
        Table(
          count: listing.count, id: { [listing] in listing.id(at: $0) },
          index: { [listing] in listing.position(of: $0) }, columns: columns, selection: selection,
          isMarked: { [listing, ids = cursor.marks.ids] in !ids.isEmpty && ids.contains(listing.id(at: $0)) }
        ) { [listing, isStale] position in
          let cells = listing.records.shownCells(at: listing.row(at: position), isStale: isStale)
          for (column, cell) in zip(listing.records.columns, cells) {
            // In a narrow pane a column may get one cell, in which a number would read as another.
            column.linesUpRight ? cell.lineLimit(1).hiddenIfCut() : cell.lineLimit(1)
          }
        }
        .rowsDepend(
          on: RowInputs(
            records: records.identity, listing: cursor.listing, marks: cursor.marks.ids, isStale: isStale)
        )
        .sortable(sort, clickOnly: true)
        .onKey("space") { [send] in send(.mark(key: nil)) }
        .id("output").autofocus(!cursor.isEditingFilter)
        if let problem = listing.order?.problem { Text(problem).color(.warning).lineLimit(2) }
      }
    }
  }

  private var sort: Binding<Table.Sort?> {
    let current = listing.sort.flatMap { sort in
      records.columns.index(named: sort.column).map {
        Table.Sort(column: $0, isDescending: sort.isDescending)
      }
    }
    return send.binding(current) { [names = records.columns.map(\.name)] in
      .titleClicked(column: names[$0?.column ?? 0], isDescending: $0?.isDescending ?? false)
    }
  }

  /// The key and a status have widths of their own, so the others shrink first. Those up to the key stay while the rest scroll.
  private var columns: [Table.Column] {
    let keyIndex = records.columns.firstIndex { $0.name == records.keys.first?.name }
    return records.columns.enumerated().map { index, column in
      var width =
        column.width ?? (index == keyIndex ? max(records.keyWidth, CellWidth.of(text: column.title)) : nil)
      if index == 0, records.statuses != nil {
        width = isStale ? Level.unknown.word.count : records.statusWidth
      }
      return Table.Column(
        column.title, width: width, alignment: column.linesUpRight ? .end : nil,
        isPinned: keyIndex.map { index <= $0 && $0 < 2 } ?? false)
    }
  }
}

extension Column {
  fileprivate var linesUpRight: Bool { isRightAligned || style != nil }
}
