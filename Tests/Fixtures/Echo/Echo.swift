import FacetUI

struct Echo: Feature {
  struct State: Codable, Equatable {
    var row: Value?
    var refreshes = 0
  }

  struct ViewState: Codable, Equatable {
    let row: Value?
    let refreshes: Int
    let text: String
    let url: String?
  }

  enum Action: Codable, Sendable {
    case hold(row: Value?)
    case refresh, ignore
  }

  let settings: Settings

  var initialState: State { State() }

  func start(_ state: State) -> Effect<Action> {
    settings.run.map {
      .observe(Program.run($0).streamed(follow: true), send: { _ in .ignore }, catch: { _ in .ignore })
    } ?? .none
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .hold(let row): state.row = row
    case .refresh: state.refreshes += 1
    case .ignore: break
    }
    return .none
  }

  func present(_ state: State) -> ViewState {
    ViewState(row: state.row, refreshes: state.refreshes, text: settings.text, url: settings.url)
  }

  func view(_ state: ViewState, send: Send<Action>) -> some View {
    Text("text=\(state.text) count=\(settings.count)")
  }
}
