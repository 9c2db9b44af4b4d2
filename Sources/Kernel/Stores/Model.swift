/// A piece of logic: its state, what can happen to it, and what it then does.
///
///     struct Tally: Model {
///       enum Action: Codable { case add }
///       let initialState = 0
///
///       func update(_ state: inout Int, _ action: Action) -> Effect<Action> {
///         state += 1
///         return .none
///       }
///     }
public protocol Model: Stateful, Sendable
where State: Codable & Equatable & Sendable, ViewState: Codable & Equatable & Sendable {
  /// All that can happen to it. Cases that a manifest makes public label their arguments.
  associatedtype Action: Codable & Sendable

  /// Changes the state, and says what to do next. It does no I/O, and reads no clock.
  func update(_ state: inout State, _ action: Action) -> Effect<Action>

  /// What to do first: for a store, once saved state is restored; for a child, when it appears.
  func start(_ state: State) -> Effect<Action>

  /// Work that runs for as long as the state asks for it.
  func subscriptions(_ state: State) -> [Subscription<Action>]

  /// The links to the models inside this one. They must be the same each time.
  var children: [ChildLink<State, Action>] { get }

  /// The steps that bring state saved by an earlier build up to date, oldest first. Only ever append.
  var migrations: [Migration] { get }
}

extension Model {
  /// Does nothing.
  public func start(_ state: State) -> Effect<Action> { .none }

  /// Asks for none.
  public func subscriptions(_ state: State) -> [Subscription<Action>] { [] }

  /// None.
  public var children: [ChildLink<State, Action>] { [] }

  /// None.
  public var migrations: [Migration] { [] }
}

/// The state of a ``Model``. Apart from what a model asks of that state, it lets the compiler say which
/// conformance is missing.
public protocol Stateful {
  /// All that the model remembers.
  associatedtype State
  /// What views and clients see of the state. By default, all of it.
  associatedtype ViewState = State

  /// The state before anything has happened.
  var initialState: State { get }

  /// Derives the view state.
  func present(_ state: State) -> ViewState
}

extension Stateful where ViewState == State {
  /// Shows the state as it is.
  public func present(_ state: State) -> State { state }
}
