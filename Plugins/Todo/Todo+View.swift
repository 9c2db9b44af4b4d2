import FacetUI

extension Todo {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      TextField("What needs to be done?", text: send.binding(state.draft, Action.draftChanged)) {
        send(.draftSubmitted)
      }
      .id("entry").autofocus()
      if !state.items.isEmpty {
        Divider()
        list(state, send: send)
        Divider()
        footer(state, send: send)
      }
    }
    .padding(horizontal: 1)
  }

  private func list(_ state: State, send: Send<Action>) -> some View {
    let selection = state.selectedItem?.id
    return List(state.visibleItems, selection: send.binding(selection, Action.selected)) { item in
      send(.editBegan(item.id))
    } row: { item in
      if let edit = state.edit, edit.id == item.id {
        TextField(text: send.binding(edit.text, Action.editChanged)) { send(.editEnded) }
          .onCancel { send(.editCancelled) }
          .onFocusChange { isFocused in if !isFocused { send(.editEnded) } }
          .id("edit").autofocus()
      } else {
        ItemRow(item: item, isSelected: item.id == selection, send: send)
      }
    }
    .id("items")
  }

  @ViewBuilder
  private func footer(_ state: State, send: Send<Action>) -> some View {
    let left = state.activeCount
    HStack(spacing: 2) {
      Text("\(left)").bold() + Text(left == 1 ? " item left" : " items left")
      Spacer()
      Picker(selection: send.binding(state.filter, Action.show), options: Filter.allCases) {
        $0.rawValue.prefix(1).uppercased() + $0.rawValue.dropFirst()
      }
      .id("filter")
    }
    HStack(spacing: 2) {
      Toggle("Mark all", isOn: Binding(left == 0) { _ in send(.toggleAll) }).id("markAll")
      Spacer()
      if left < state.items.count {
        Button("Clear completed") { send(.clearCompleted) }.id("clearCompleted")
      }
    }
  }
}

private struct ItemRow: Component, Equatable {
  let item: Todo.Item
  let isSelected: Bool
  let send: Send<Todo.Action>

  func render(_ hooks: Hooks) -> some View {
    let isHovered = hooks.state(false)
    HStack {
      Toggle(isOn: Binding(item.completed) { _ in send(.toggle(id: item.id)) }).id("toggle-\(item.id)")
      Text(item.title).lineLimit(1).strikethrough(item.completed).dim(item.completed).grow()
      // Selection does for the keyboard what hovering does for the mouse.
      if isHovered.value || isSelected {
        Button("Remove") { send(.remove(id: item.id)) }.id("remove-\(item.id)")
      }
    }
    .onHover { isHovered.value = $0 != nil }
  }
}
