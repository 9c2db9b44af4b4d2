import FacetUI

/// The smallest feature: a state, an action that changes it, and a view that sends the action.
struct Counter: Feature {
  struct State: Codable, Equatable {
    var count = 0
  }

  enum Action: Codable {
    case increment
  }

  let initialState = State()

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .increment: state.count += 1
    }
    return .none
  }

  func view(_ state: State, send: Send<Action>) -> some View {
    HStack(alignment: .start, spacing: 2) {
      Text("Value: \(state.count)").bold()
      Button("Count") { send(.increment) }
    }
    .padding(1)
  }
}
