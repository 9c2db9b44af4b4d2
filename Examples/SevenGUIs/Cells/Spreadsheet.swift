import FacetUI

/// A `Table` made into a spreadsheet, for use in any feature.
///
/// The selection and a half-typed formula concern nobody else, so they live in hooks rather than in the state.
struct Spreadsheet: Component {
  private static let columns =
    [Table.Column("", width: 2, alignment: .end, isPinned: true)]
    + Address.columnNames.map { Table.Column($0, width: 10) }

  let sheet: Sheet
  let onEdit: @Sendable (Address, String) -> Void

  func render(_ hooks: Hooks) -> some View {
    let cursor = hooks.state(Address(column: 0, row: 0))
    let edit = hooks.state(Edit?.none)
    let (selected, editing) = (cursor.value, edit.value)
    VStack {
      (Text("\(selected)  ").bold() + Text(editing?.text ?? sheet.text(at: selected))).lineLimit(1)
      // The table's first column holds the row numbers.
      Table(
        count: Address.rowCount, columns: Self.columns,
        selection: Binding(selected.row) { cursor.value.row = $0 ?? 0 },
        selectedColumn: Binding(selected.column + 1) { cursor.value.column = max($0 - 1, 0) },
        onSubmit: { _ in edit.value = Edit(address: cursor.value, text: sheet.text(at: cursor.value)) }
      ) { row in
        Text("\(row)").color(.muted)
        for column in Address.columnNames.indices {
          let address = Address(column: column, row: row)
          if let editing, editing.address == address {
            field(editing.text, edit: edit)
          } else {
            label(sheet.value(at: address))
          }
        }
      }
    }
  }

  private func field(_ text: String, edit: Binding<Edit?>) -> some View {
    let finish: @Sendable () -> Void = {
      if let finished = edit.value { onEdit(finished.address, finished.text) }
      edit.value = nil
    }
    return TextField(text: Binding(text) { edit.value?.text = $0 }, onSubmit: finish)
      .onFocusChange { isFocused in if !isFocused { finish() } }
      .onCancel { edit.value = nil }
      .autofocus()
  }

  private func label(_ value: CellValue) -> Text {
    switch value {
    case .number(let number): Text(Int(exactly: number).map(String.init) ?? String(number))
    case .text(let text): Text(text)
    case .failure(let failure): Text(failure.rawValue).color(.error)
    }
  }
}

private struct Edit: Equatable {
  let address: Address
  var text: String
}
