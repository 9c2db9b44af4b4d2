import FacetUI

struct Todo: Feature {
  enum Action: ViewAction, Equatable {
    case add(title: String)
    case toggle(id: Int)
    case rename(id: Int, title: String)
    case remove(id: Int)
    case show(filter: Filter)
    case editSelected, removeSelected, nextFilter, toggleAll, clearCompleted

    case draftChanged(String)
    case draftSubmitted
    case selected(Int?)
    case editBegan(Int)
    case editChanged(String)
    case editEnded, editCancelled

    var isEffectOnly: Bool { false }
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    let selectedRow = state.selectedRow
    switch action {
    case .add(let title): state.add(title)
    case .toggle(let id): state[id: id]?.completed.toggle()
    case .rename(let id, let title): state.rename(id, to: title)
    case .remove(let id): state[id: id] = nil
    case .show(let filter): state.filter = filter
    case .nextFilter: state.filter = state.filter.next
    case .toggleAll: state.completeAll(state.activeCount > 0)
    case .clearCompleted: state.items.removeAll(where: \.completed)
    case .removeSelected: if let id = state.selectedItem?.id { state[id: id] = nil }
    case .editSelected: if let id = state.selectedItem?.id { state.beginEdit(id) }

    case .draftChanged(let text): state.draft = text
    case .draftSubmitted: state.add(exchange(&state.draft, with: ""))
    case .selected(let id): state.selection = id
    case .editBegan(let id): state.beginEdit(id)
    case .editChanged(let text): state.edit?.text = text
    case .editEnded: state.endEdit()
    case .editCancelled: state.edit = nil
    }
    state.followVisibleItems(from: selectedRow)
    return .none
  }
}
