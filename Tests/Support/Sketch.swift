import FacetKernel

/// A model made of closures, for a test that needs only a few lines of one.
package struct Sketch<State: Codable & Equatable & Sendable, Action: Codable & Sendable>: Model {
  package let initialState: State
  package var children: [ChildLink<State, Action>]
  package var migrations: [Migration] = []
  private let startup: Effect<Action>
  private let subscribe: @Sendable (State) -> [Subscription<Action>]
  private let apply: @Sendable (inout State, Action) -> Effect<Action>

  package init(
    _ initialState: State, children: [ChildLink<State, Action>] = [], start: Effect<Action> = .none,
    subscriptions: @escaping @Sendable (State) -> [Subscription<Action>] = { _ in [] },
    update: @escaping @Sendable (inout State, Action) -> Effect<Action>
  ) {
    self.initialState = initialState
    self.children = children
    startup = start
    subscribe = subscriptions
    apply = update
  }

  package func start(_ state: State) -> Effect<Action> { startup }
  package func subscriptions(_ state: State) -> [Subscription<Action>] { subscribe(state) }
  package func update(_ state: inout State, _ action: Action) -> Effect<Action> { apply(&state, action) }
}

/// A model whose state is the list of its actions, and whose effects `react` chooses.
package func logbook(
  start: Effect<String> = .none, react: @escaping @Sendable (String) -> Effect<String> = { _ in .none }
) -> Sketch<[String], String> {
  Sketch([], start: start) { state, action in
    state.append(action)
    return react(action)
  }
}
