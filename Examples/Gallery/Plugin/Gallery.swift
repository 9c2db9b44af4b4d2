import FacetUI

/// Every widget. The feature keeps the tab; each page is a view, a component or a child with its own state.
struct Gallery: Feature {
  struct State: Codable, Equatable {
    var tab: Settings.Tab
    var isToastShown = false
    var customers = Customers.State()
  }

  enum Action: Codable {
    case tabChosen(Settings.Tab)
    case toastRequested, toastExpired
    case customers(Customers.Action)
  }

  let settings: Settings
  let customers = Child(Customers(), state: \State.customers, action: Action.customers)

  var children: [ChildLink<State, Action>] { [customers] }
  var initialState: State { State(tab: settings.tab) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .tabChosen(let tab): state.tab = tab
    case .customers(let action): return customers.update(&state, action)
    case .toastExpired: state.isToastShown = false
    case .toastRequested:
      state.isToastShown = true
      return .send(.toastExpired).debounce(id: "toast", for: .seconds(3))
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Tabs(
      selection: send.binding(state.tab, Action.tabChosen), options: Settings.Tab.allCases,
      title: { $0.rawValue.prefix(1).uppercased() + $0.rawValue.dropFirst() }
    ) { tab in
      switch tab {
      case .text: TextPage()
      case .layout: LayoutPage()
      case .controls: ControlsPage()
      case .editing: EditingPage()
      case .lists: ListsPage()
      case .tree: TreePage()
      case .data: DataPage()
      case .indicators: IndicatorsPage()
      case .overlays: OverlaysPage(isToastShown: state.isToastShown) { send(.toastRequested) }
      case .custom: CustomPage()
      case .screens: customers.view(state.customers, send: send)
      }
    }
    .padding(horizontal: 1)
  }
}
