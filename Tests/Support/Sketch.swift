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

extension Effect {
  /// Sends an action after some seconds.
  package static func after(
    _ seconds: Double, _ action: Action, file: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    .run(file: file, line: line) { context in
      guard (try? await context.sleep(for: .seconds(seconds))) != nil else { return }
      await context.send(action)
    }
  }
}

/// A request for tests to answer.
package struct Lookup: Request, Equatable {
  package typealias Response = String
  package static let capability = "directory"
  package static let operation = "lookup"
  package let name: String

  package init(_ name: String) { self.name = name }
}

/// A stream for tests to answer.
package struct Ticker: StreamRequest {
  package typealias Item = Int
  package static let capability = "directory"
  package static let operation = "ticker"

  package init() {}
}

/// Runs blocking work on threads of their own, and returns when all have ended.
package func onThreads(_ count: Int, stackSize: Int = 8 << 20, _ work: @escaping @Sendable (Int) -> Void)
  async throws
{
  let ends = (0..<count).map { _ in Promise<Void>() }
  for (number, end) in ends.enumerated() {
    try WorkerThread.start(stackSize: stackSize) {
      work(number)
      end.resolve(.success(()))
    }
  }
  for end in ends { try await end.value }
}
