import FacetUI

struct Trip: Feature {
  struct State: Codable, Equatable {
    var stops: [String] = []
    var search: Search.State?
  }

  enum Action: Codable, Equatable {
    case addTapped
    case stopChosen(String)
    case search(Search.Action)
  }

  let initialState = State()
  let search = Child(Search(), state: \State.search, action: Action.search)
  var children: [ChildLink<State, Action>] { [search] }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.search == nil ? [] : [.on(.chosenCity, send: Action.stopChosen)]
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .addTapped:
      state.search = Search.State()
    case .stopChosen(let city):
      state.stops.append(city)
      state.search = nil
    case .search(let action):
      return search.update(&state, action)
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("Stops: \(state.stops.joined(separator: ", "))")
    Button("Add") { send(.addTapped) }
    if state.search != nil {
      Dialog("Add a stop") { search.view(state.search, send: send) }
    }
  }
}

struct Disclosure: Component {
  let title: String
  @ViewBuilder let content: @Sendable () -> AnyView

  func render(_ hooks: Hooks) -> some View {
    let isOpen = hooks.state(false)
    Button(title) { isOpen.value.toggle() }
    if isOpen.value { content() }
  }
}
