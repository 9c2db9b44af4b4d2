import FacetUI

/// A table of 200,000 rows that come as they are scrolled to, and the screens that it leads to.
struct Customers: Feature {
  struct State: Codable, Equatable {
    var rows = Paged<Customer>()
    var path = ScreenStack<Screen>()
  }

  enum Screen: Codable, Equatable {
    case editor(Editor.State)
    case about
  }

  enum Action: Codable {
    case paged(PagedAction)
    case opened(Customer)
    case about, reload
    case screen(ScreenAction<Screen>)
  }

  let initialState = State()

  var screens: Screens<Self, Screen> {
    Screens(\.path, action: Action.screen) { screen in
      switch screen {
      case .editor(let state): .feature(Editor(), state, as: Screen.editor, title: "No. \(state.customer.id)")
      case .about: .view(title: "About") { state, _ in Text("There are \(state.rows.count) customers.") }
      }
    }
  }

  var children: [ChildLink<State, Action>] { [screens] }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .paged(let action):
      return load(\.rows, in: &state, action) { context in
        try await context.request(CountCustomers())
      } rows: { range, context in
        try await context.request(ListCustomers(offset: range.lowerBound, limit: range.count))
      }
    case .reload: state.rows.reload()
    case .opened(let customer): state.path.push(.editor(Editor.State(customer: customer)))
    case .about: state.path.push(.about)
    case .screen(let action):
      guard case .finished = action.of(Editor.self), let id = action.id else {
        return screens.update(&state, action)
      }
      state.path[id: id] = nil
      state.rows.reload()
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    screens.view(state, send: send, title: "Customers") {
      LoadingView(state.rows, onRetry: { send(.reload) }) {
        Table(state.rows, columns: ["No.", Table.Column("Name", grow: 1), "Plan", "Seats"]) {
          send(.paged($0))
        } onSubmit: {
          send(.opened($0))
        } cells: { customer in
          Text("\(customer.id)")
          Text(customer.name)
          Text(customer.plan)
          Text("\(customer.seats)")
        }
        .onKey("i", label: "about") { send(.about) }
      }
    }
  }
}
