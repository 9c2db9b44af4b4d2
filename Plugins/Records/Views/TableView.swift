import FacetUI

/// Records as a table, with a cursor.
struct TableView: View {
  let listing: Listing
  let cursor: Cursor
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
          index: { [listing] in listing.position(of: $0) },
          columns: columns, selection: selection
        ) { [listing] position in
          for column in listing.records.columns {
            let cell = column.cell(at: listing.index(at: position)).lineLimit(1)
            // In a narrow pane a column may get one cell, in which a number would read as another.
            column.isNumeric ? cell.hiddenIfCut() : cell
          }
        }
        .id("output").autofocus(!cursor.isEditingFilter)
      }
    }
  }

  /// The key has a width of its own, so the others shrink first. Those up to it stay while the rest scroll.
  private var columns: [Table.Column] {
    let keyIndex = records.columns.firstIndex { $0.name == records.key?.name }
    return records.columns.enumerated().map { index, column in
      let mark = listing.sort.flatMap { $0.column == column.name ? ($0.isDescending ? "▼" : "▲") : nil }
      let title = [column.title, mark ?? ""].filter { !$0.isEmpty }.joined(separator: " ")
      return Table.Column(
        title, width: index == keyIndex ? max(records.key?.width ?? 0, CellWidth.of(text: title)) : nil,
        alignment: column.isNumeric ? .end : nil, isPinned: keyIndex.map { index <= $0 && $0 < 2 } ?? false)
    }
  }
}
