import FacetKernel

/// Runs a model, and holds a test to account for all that it does.
///
///     let store = TestStore(Search())
///     store.send(.queryChanged("Ber")) { $0.query = "Ber" }
///     store.world.advance(by: .milliseconds(300))
///     try store.world.take(Lookup.self).answer(["Berlin"])
///     store.receive(.found(["Berlin"])) { $0.results = ["Berlin"] }
///
/// Each change of state must be stated and each action from an effect received. When the store is released, no
/// effect may be left running; subscriptions may. A lenient store checks only what the test states.
public final class TestStore<Root: Model> {
  /// An action or, without one, the end of a load.
  private struct Step {
    let action: Root.Action?
    var state: Root.State

    var description: String { action.map { describe(action: $0) } ?? "the end of a load" }
  }

  private struct Steps {
    var sent: Step?
    var received: [Step] = []
    /// A state that came after all that the test has accounted for, and before any of these steps.
    var basis: Root.State?

    mutating func add(_ cause: Store<Root>.Cause, leadingTo state: Root.State) {
      switch cause {
      case .sent(let action): sent = Step(action: action, state: state)
      case .received(let action): received.append(Step(action: action, state: state))
      case .load(.loadEnded), .load(.loadFailed): received.append(Step(action: nil, state: state))
      // That a load begins or is cancelled is part of whatever led to it.
      case .load where !received.isEmpty: received[received.count - 1].state = state
      case .load where sent != nil: sent?.state = state
      case .load: basis = state
      }
    }
  }

  /// The world that it runs in: its clock, and its waiting requests.
  public let world: TestWorld

  private let store: Store<Root>
  private let isLenient: Bool
  private let origin: TestLine
  private let steps = Locked(Steps())
  /// The state as of the last action that the test has accounted for.
  private var accounted: Root.State
  private var isFinished = false

  /// Creates a store, and runs the model's start-up effect as far as it goes.
  public init(
    _ model: Root, state: Root.State? = nil, world: TestWorld = TestWorld(), isLenient: Bool = false,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    self.world = world
    self.isLenient = isLenient
    origin = TestLine(file, line)
    accounted = state ?? model.initialState
    store = Store(model, state: accounted, world: world.world) { [steps] cause, state in
      steps.withLock { $0.add(cause, leadingTo: state) }
    }
    world.settle(file: file, line: line)
  }

  deinit { finish(file: origin.file, line: origin.line) }

  /// The state after every action so far, received by the test or not.
  public var state: Root.State { store.state }

  /// What a view would be given.
  public var viewState: Root.ViewState { store.model.present(state) }

  /// Sends an action, checks the change that it makes, and runs its effects as far as they go.
  ///
  /// - Parameters:
  ///   - action: What happens.
  ///   - change: Makes the expected state of the one before. Leave it out if nothing should change.
  ///   - file: Where a failure is shown.
  ///   - line: Where a failure is shown.
  @discardableResult
  public func send(
    _ action: Root.Action, file: StaticString = #filePath, line: UInt = #line,
    change: (inout Root.State) -> Void = { _ in }
  ) -> EventTask {
    world.settle(file: file, line: line)
    skipUnreceived("before sending \(describe(action: action))", at: TestLine(file, line))
    let task = store.send(action)
    world.settle(file: file, line: line)
    if let step = steps.withLock({ $0.sent.take() }) { check(step, change, at: TestLine(file, line)) }
    return task
  }

  /// Checks the next action that an effect sent, and the change that it made.
  public func receive(
    _ action: Root.Action, file: StaticString = #filePath, line: UInt = #line,
    change: (inout Root.State) -> Void = { _ in }
  ) {
    let expected = try? Value(encoding: action)
    let isMatch = { (actual: Root.Action) in
      (action as? any Equatable)?.isEqual(to: actual) ?? ((try? Value(encoding: actual)) == expected)
    }
    receive(describe(action: action), { $0.map(isMatch) == true }, change, at: TestLine(file, line)) {
      difference("another action was received", expected: action, actual: $0)
    }
  }

  /// Checks that the next action that an effect sent passes a test, and the change that it made.
  public func receive(
    where isMatch: (Root.Action) -> Bool, file: StaticString = #filePath, line: UInt = #line,
    change: (inout Root.State) -> Void = { _ in }
  ) {
    receive("a matching action", { $0.map(isMatch) == true }, change, at: TestLine(file, line)) {
      "the action that was received does not match: \(describe(action: $0))"
    }
  }

  /// Checks that what happened next is that a load ended, well or not, and the change that this made.
  ///
  ///     store.receiveLoad { $0.cities = Loadable(["Berlin"]) }
  public func receiveLoad(
    file: StaticString = #filePath, line: UInt = #line, change: (inout Root.State) -> Void = { _ in }
  ) {
    receive("the end of a load", { $0 == nil }, change, at: TestLine(file, line)) {
      "expected the end of a load, but received \(describe(action: $0))"
    }
  }

  /// Checks that nothing is left over, and stops the store. Releasing it does the same.
  public func finish(file: StaticString = #filePath, line: UInt = #line) {
    guard !exchange(&isFinished, with: true) else { return }
    world.settle(file: file, line: line)
    skipUnreceived("at the end", at: TestLine(file, line))
    let running = world.simulation.activity.unfinished.filter { $0.kind == .effect }.map(\.description)
    if !isLenient, !running.isEmpty {
      let waiting = world.requests.descriptions.map { "the request \($0), which was never taken" }
      let list = (running + waiting).map { "\n  \($0)" }.joined()
      world.report("work is left over; advance time, answer it or cancel it:\(list)", TestLine(file, line))
    }
    store.stop()
    try? world.simulation.settle()
  }

  private func receive(
    _ wanted: String, _ isMatch: (Root.Action?) -> Bool, _ change: (inout Root.State) -> Void,
    at place: TestLine,
    mismatch: (Root.Action) -> String
  ) {
    world.settle(file: place.file, line: place.line)
    let received = steps.current.received
    guard
      let position = isLenient ? received.firstIndex(where: { isMatch($0.action) }) : received.indices.first
    else {
      let others = received.map { "; received: \($0.description)" }.joined()
      return world.report("expected \(wanted), but no effect sent it\(others)", place)
    }
    steps.withLock { $0.received.removeFirst(position + 1) }
    if isMatch(received[position].action) {
      check(received[position], change, at: place)
    } else {
      account(for: received[position])
      let message = received[position].action.map(mismatch)
      world.report(message ?? "expected \(wanted), but a load ended first; call 'receiveLoad'", place)
    }
  }

  private func check(_ step: Step, _ change: (inout Root.State) -> Void, at place: TestLine) {
    let before = account(for: step)
    var expected = isLenient ? step.state : before
    change(&expected)
    guard expected != step.state else { return }
    let heading = "the state after \(step.description) is not as expected"
    world.report(difference(heading, expected: expected, actual: step.state), place)
  }

  /// Returns the state from before the step.
  @discardableResult
  private func account(for step: Step) -> Root.State {
    let last = exchange(&accounted, with: step.state)
    return steps.withLock { $0.basis.take() } ?? last
  }

  private func skipUnreceived(_ when: String, at place: TestLine) {
    let skipped = steps.withLock { exchange(&$0.received, with: []) }
    guard let last = skipped.last else { return }
    account(for: last)
    guard !isLenient else { return }
    let list = skipped.prefix(10).map { "\n  \($0.description)" }.joined()
    world.report("\(when), effects had sent actions that the test did not receive:\(list)", place)
  }
}
