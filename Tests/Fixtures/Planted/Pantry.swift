import FacetUI

/// A list of jars, each of which takes three screens to throw away, and a form that adds one.
struct Pantry: Feature {
  enum Bug: String, CaseIterable {
    /// A jar is thrown away while the list is filtered, and the cursor takes its place among all of them.
    case deep
    /// The mean weight is divided by a count that may be zero.
    case emptied
    /// The heaviest jar that the form accepts has no shelf.
    case limit
    /// The form checks a count without the spaces around it, which are still there when a question has been answered.
    case padded
    /// The largest size has no room for the greatest weight.
    case extremes
  }

  struct Jar: Codable, Equatable, Identifiable {
    var id = 0
    var name = ""
    var weight = 1
    var size = "Small"
    var count = "1"
  }

  enum Screen: Codable { case list, jar, actions, question, form }

  struct State: Codable, Equatable {
    var jars = ["Beans", "Honey", "Lentils", "Olives", "Rice"].enumerated().map { Jar(id: $0, name: $1) }
    var draft = Jar(id: 5)
    var filter = ""
    var selection: Int?
    var screen = Screen.list
    var isAsking = false

    var shown: [Jar] { jars.filter { filter.isEmpty || $0.name.contains(filter) } }
  }

  enum Action: Codable {
    case went(Screen)
    case filtered(String)
    case selected(Int?)
    case opened(Int)
    case edited(Jar)
    case asked(Bool)
    case added, thrownAway
  }

  let bug: Bug?

  /// Each jar takes five steps to throw away, so only a short list can be emptied by a short flow.
  var initialState: State { bug == .emptied ? State(jars: Array(State().jars.prefix(2))) : State() }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .went(let screen): state.screen = screen
    case .filtered(let text): state.filter = text
    case .selected(let id): state.selection = id
    case .opened(let id): (state.selection, state.screen) = (id, .jar)
    case .edited(let jar): state.draft = jar
    case .asked(let isAsking): state.isAsking = isAsking
    case .added:
      state.isAsking = false
      precondition(bug != .padded || Int(state.draft.count) != nil, "it is no number")
      precondition(
        bug != .extremes || state.draft.weight < 30 || state.draft.size != "Large", "it has no room")
      precondition(bug != .limit || state.draft.weight < 37, "there is no such shelf")
      state.jars.append(state.draft)
      (state.draft, state.screen) = (Jar(id: state.draft.id + 1), .list)
    case .thrownAway:
      let place = state.jars.firstIndex { $0.id == state.selection } ?? 0
      state.jars.removeAll { $0.id == state.selection }
      let last = (bug == .deep ? state.jars : state.shown).count - 1
      (state.selection, state.screen) = (last < 0 ? nil : state.shown[min(place, last)].id, .list)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    switch state.screen {
    case .list:
      TextField("Filter", text: send.binding(state.filter, Action.filtered))
      Table(
        state.shown, columns: ["Name", "Weight"], selection: send.binding(state.selection, Action.selected),
        onSubmit: { send(.opened($0.id)) }
      ) { jar in
        Text(jar.name)
        Text("\(jar.weight) g")
      }
      Text("Mean \(state.jars.map(\.weight).reduce(0, +) / max(state.jars.count, bug == .emptied ? 0 : 1))")
      Button("New") { send(.went(.form)) }
    case .jar: Button("Actions") { send(.went(.actions)) }
    case .actions: Button("Throw away") { send(.went(.question)) }
    case .question: Button("Yes") { send(.thrownAway) }
    case .form:
      let draft = send.binding(state.draft, Action.edited)
      Form(onSubmit: { send(bug == .padded ? .asked(true) : .added) }) {
        FormField("Name", text: draft.name).required()
        FormField("Weight", number: draft.weight).check(
          (1...37).contains(state.draft.weight), or: "Up to 37.")
        FormField("Size", selection: draft.size, options: ["Small", "Medium", "Tall", "Large"])
        FormField("Count", text: draft.count).check(
          Int(state.draft.count.filter { $0 != " " }) != nil, or: "A number.")
      }
      if state.isAsking { ConfirmDialog("Add it?", button: "Add") { send($0 ? .added : .asked(false)) } }
    }
    if state.screen != .list { Button("Back") { send(.went(.list)) } }
  }
}
