import FacetUI

struct Stopwatch: Feature {
  struct State: Codable, Equatable {
    var seconds = 0
    var isRunning = false
  }
  enum Action: Codable { case toggle, tick }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .toggle: state.isRunning.toggle()
    case .tick: state.seconds += 1
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isRunning ? [.every(.seconds(1), send: .tick)] : []
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("\(state.seconds) s").bold()
    Button(state.isRunning ? "Stop" : "Start") { send(.toggle) }
  }
}
