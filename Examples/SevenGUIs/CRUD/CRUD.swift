import FacetUI

/// A form over a `Directory`. The manifest says `persist: true`, so all that is not `@Transient` is saved.
struct CRUD: Feature {
  struct State: Codable, Equatable {
    var directory = Directory()
    @Transient var filter = ""
    @Transient var name = ""
    @Transient var surname = ""
    @Transient var selection: Person.ID?

    var shown: [Person] { directory.people(withSurnamePrefix: filter) }
    var selected: Person? { shown.first { $0.id == selection } }
  }

  enum Action: Codable {
    case filterChanged(String)
    case nameChanged(String)
    case surnameChanged(String)
    case selected(Person.ID?)
    case create, update, delete
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .filterChanged(let text): state.filter = text
    case .nameChanged(let text): state.name = text
    case .surnameChanged(let text): state.surname = text
    case .selected(let id):
      state.selection = id
      if let person = state.selected { (state.name, state.surname) = (person.name, person.surname) }
    case .create: state.directory.create(name: state.name, surname: state.surname)
    case .update:
      guard let id = state.selection else { break }
      state.directory.update(Person(id: id, name: state.name, surname: state.surname))
    case .delete: if let id = state.selection { state.directory.delete(id) }
    }
    // An entry that is out of sight must not stay selected, or Delete would remove it unseen.
    state.selection = state.selected?.id
    return .none
  }
}
