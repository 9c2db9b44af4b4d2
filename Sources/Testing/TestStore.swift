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
  private typealias Step = (action: Root.Action, state: Root.State)

  /// The world that it runs in: its clock, and its waiting requests.
  public let world: TestWorld

  private let store: Store<Root>
  private let isLenient: Bool
  private let origin: TestLine
  private let steps = Locked<(sent: Step?, received: [Step])>((nil, []))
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
    store = Store(model, state: accounted, world: world.world) { [steps] action, state, isFromEffect in
      steps.withLock {
        if isFromEffect { $0.received.append((action, state)) } else { $0.sent = (action, state) }
      }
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
    receive(describe(action: action), isMatch, change, at: TestLine(file, line)) {
      difference("another action was received", expected: action, actual: $0)
    }
  }

  /// Checks that the next action that an effect sent passes a test, and the change that it made.
  public func receive(
    where isMatch: (Root.Action) -> Bool, file: StaticString = #filePath, line: UInt = #line,
    change: (inout Root.State) -> Void = { _ in }
  ) {
    receive("a matching action", isMatch, change, at: TestLine(file, line)) {
      "the action that was received does not match: \(describe(action: $0))"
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
    _ wanted: String, _ isMatch: (Root.Action) -> Bool, _ change: (inout Root.State) -> Void,
    at place: TestLine,
    mismatch: (Root.Action) -> String
  ) {
    world.settle(file: place.file, line: place.line)
    let received = steps.current.received
    guard
      let position = isLenient ? received.firstIndex(where: { isMatch($0.action) }) : received.indices.first
    else {
      let others = received.map { "; received: \(describe(action: $0.action))" }.joined()
      return world.report("expected \(wanted), but no effect sent it\(others)", place)
    }
    steps.withLock { $0.received.removeFirst(position + 1) }
    if isMatch(received[position].action) {
      check(received[position], change, at: place)
    } else {
      accounted = received[position].state
      world.report(mismatch(received[position].action), place)
    }
  }

  private func check(_ step: Step, _ change: (inout Root.State) -> Void, at place: TestLine) {
    var expected = isLenient ? step.state : accounted
    change(&expected)
    accounted = step.state
    guard expected != step.state else { return }
    let heading = "the state after \(describe(action: step.action)) is not as expected"
    world.report(difference(heading, expected: expected, actual: step.state), place)
  }

  private func skipUnreceived(_ when: String, at place: TestLine) {
    let skipped = steps.withLock { exchange(&$0.received, with: []) }
    guard let last = skipped.last else { return }
    accounted = last.state
    guard !isLenient else { return }
    let list = skipped.prefix(10).map { "\n  \(describe(action: $0.action))" }.joined()
    world.report("\(when), effects had sent actions that the test did not receive:\(list)", place)
  }
}
