import FacetTestSupport
import FacetTesting

/// A child that makes two requests in a row when asked, and ticks while it is told to.
struct Worker: Model {
  struct State: Codable, Equatable, Identifiable {
    var id = 0
    var log: [String] = []
    var isTicking = false
  }

  enum Action: Codable, Equatable {
    case load, cancel, tick, toggle
    case got(String)
  }

  var greets = false
  let initialState = State()

  func start(_ state: State) -> Effect<Action> { greets ? .send(.got("hello \(state.id)")) : .none }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    state.isTicking ? [.every(.seconds(1), send: .tick)] : []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .load: return ask("first")
    case .cancel: return .cancel(id: "load")
    case .tick: state.log.append("tick")
    case .toggle: state.isTicking.toggle()
    case .got(let text):
      state.log.append(text)
      if text == "more" { return ask("second") }
    }
    return .none
  }

  private func ask(_ name: String) -> Effect<Action> {
    Effect.run {
      await $0.send(.got(try await $0.request(Lookup(name))))
    } catch: {
      .got($0.message)
    }
    .cancellable(id: "load")
  }
}
