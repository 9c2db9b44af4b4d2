import FacetUI

/// Every widget. The feature keeps only the tab; each page is a view or a component with its own state.
struct Gallery: Feature {
  struct State: Codable, Equatable {
    var tab: Settings.Tab
    var isToastShown = false
  }

  enum Action: Codable {
    case tabChosen(Settings.Tab)
    case toastRequested, toastExpired
  }

  let settings: Settings
  var initialState: State { State(tab: settings.tab) }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .tabChosen(let tab): state.tab = tab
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
      }
    }
    .padding(horizontal: 1)
  }
}
