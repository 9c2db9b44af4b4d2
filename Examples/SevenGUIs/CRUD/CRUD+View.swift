import FacetUI

extension CRUD {
  func view(_ state: State, send: Send<Action>) -> some View {
    VStack {
      HStack {
        VStack {
          TextField(text: send.binding(state.filter, Action.filterChanged))
            .id("filter").border(title: "Filter prefix")
          List(state.shown, selection: send.binding(state.selection, Action.selected)) { person in
            Text("\(person.surname), \(person.name)")
          }
          .border()
        }
        VStack {
          TextField(text: send.binding(state.name, Action.nameChanged)).id("name").border(title: "Name")
          TextField(text: send.binding(state.surname, Action.surnameChanged))
            .id("surname").border(title: "Surname")
        }
        .frame(width: 26)
      }
      HStack {
        Button("Create") { send(.create) }
        Button("Update") { send(.update) }.disabled(state.selection == nil)
        Button("Delete") { send(.delete) }.disabled(state.selection == nil)
      }
    }
    .padding(horizontal: 1)
  }
}
