// swift-format-ignore-file
import FacetUI

struct Job: Feature {
  struct State: Restorable, Equatable, Identifiable {
    static let defaults = State(id: 0, title: "")
    var id: Int
    var title: String
    var isRunning = false
    var minutes = 0
  }

  enum Action: Codable, Equatable {
    case running(Bool)
    case tick
  }

  let initialState = State.defaults

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isRunning ? [.every(.seconds(60), send: .tick)] : []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .running(let isRunning): state.isRunning = isRunning
    case .tick: state.minutes += 1
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    HStack {
      Toggle(state.title, isOn: send.binding(state.isRunning, Action.running)).id("job-\(state.id)")
      Spacer()
      Text("\(state.minutes) min").dim()
    }
  }
}
