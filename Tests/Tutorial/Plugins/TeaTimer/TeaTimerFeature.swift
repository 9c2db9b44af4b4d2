import FacetUI

struct TeaTimerFeature: Feature {
  struct State: Codable, Equatable {
    var cups = 0
    @Transient var secondsLeft = 0
  }

  enum Action: Codable {
    case steep, tick
  }

  let settings: Settings
  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .steep:
      state.secondsLeft = settings.minutes * 60
    case .tick:
      state.secondsLeft -= 1
      if state.secondsLeft == 0 { state.cups += 1 }
    }
    return .none
  }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.secondsLeft > 0 ? [.every(.seconds(1), send: .tick)] : []
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    Text("Cups: \(state.cups)").bold()
    if state.secondsLeft > 0 {
      Text("Ready in \(state.secondsLeft) s")
      ProgressBar(value: 1 - Double(state.secondsLeft) / Double(settings.minutes * 60))
    } else {
      Button("Steep") { send(.steep) }
    }
  }
}
