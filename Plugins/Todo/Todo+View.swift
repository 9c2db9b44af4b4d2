import FacetUI

extension Todo {
  func view(_ state: State, send: Send<Action>) -> some View { TodoPage(state: state, send: send) }
}

private struct TodoPage: Component {
  let state: Todo.State
  let send: Send<Todo.Action>

  func render(_ hooks: Hooks) -> some View {
    let hasLeftEntry = hooks.state(false)
    VStack {
      entry(hasLeft: hasLeftEntry)
      if !state.items.isEmpty {
        Divider()
        list(hovered: hooks.state(Int?.none)).autofocus(hasLeftEntry.value)
        Divider()
        footer
      }
    }
    .padding(horizontal: 1)
  }

  private func entry(hasLeft: Binding<Bool>) -> AnyView {
    let field = TextField("What needs to be done?", text: send.binding(state.draft, Todo.Action.draftChanged))
    {
      send(.draftSubmitted)
    }
    .onFocusChange { isFocused in if isFocused { hasLeft.value = false } }
    .id("entry").autofocus()
    return state.items.contains(where: state.filter.admits) ? field.onCancel { hasLeft.value = true } : field
  }

  private func list(hovered: Binding<Int?>) -> some View {
    let (items, selected) = (state.visibleItems, state.selectedItem?.id)
    let selection = Binding(selected) { id in
      hovered.value = nil
      send(.selected(id))
    }
    // Selection does for the keyboard what hovering does for the mouse. The later of the two has the button.
    let removable = hovered.value.flatMap { id in items.first { $0.id == id }?.id } ?? selected
    return List(items, selection: selection) { item in
      send(.editBegan(item.id))
    } row: { item in
      if let edit = state.edit, edit.id == item.id {
        TextField(text: send.binding(edit.text, Todo.Action.editChanged)) { send(.editEnded) }
          .onCancel { send(.editCancelled) }
          .onFocusChange { isFocused in if !isFocused { send(.editEnded) } }
          .id("edit").autofocus()
      } else {
        ItemRow(item: item, isRemovable: item.id == removable, send: send).onHover { position in
          if position != nil {
            hovered.value = item.id
          } else if hovered.value == item.id {
            hovered.value = nil
          }
        }
      }
    }
    .id("items")
  }

  @ViewBuilder
  private var footer: some View {
    let left = state.activeCount
    HStack(spacing: 2) {
      Text("\(left)").bold() + Text(left == 1 ? " item left" : " items left")
      Spacer()
      Picker(selection: send.binding(state.filter, Todo.Action.show), options: Todo.Filter.allCases) {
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
  let isRemovable: Bool
  let send: Send<Todo.Action>

  func render(_ hooks: Hooks) -> some View {
    HStack {
      Toggle(isOn: Binding(item.completed) { _ in send(.toggle(id: item.id)) }).id("toggle-\(item.id)")
      Text(item.title).lineLimit(1).strikethrough(item.completed).dim(item.completed).grow()
      if isRemovable {
        Button("Remove") { send(.remove(id: item.id)) }.id("remove-\(item.id)")
      }
    }
  }
}
