import FacetKernel

/// A world under a test's control: time stands still, chance is seeded, and requests wait to be answered.
///
/// Effects make progress only while a test is inside one of the calls here or on its testers, so nothing needs
/// `await`, a sleep or a yield. One thread at a time may use it.
public final class TestWorld {
  private(set) var world: World
  let requests = PendingCalls()
  let simulation: Simulation
  let report: Reporter
  private let mistakes = Locked<[String]>([])

  /// Creates a world.
  ///
  /// - Parameters:
  ///   - handlers: What answers requests by itself. Any other waits to be taken.
  ///   - now: The time at the start; by default, the first moment of 2025 in UTC.
  public convenience init(handlers: Handlers = Handlers(), now: Date? = nil) {
    self.init(handlers: handlers, now: now, limits: .init(), report: reportToTestFramework)
  }

  package init(
    handlers: Handlers = Handlers(), now: Date? = nil, limits: Simulation.Limits = .init(),
    report: @escaping Reporter
  ) {
    self.report = report
    simulation = Simulation(start: now ?? VirtualClock.defaultStart, limits: limits)
    // Mistakes come to light on the executor's thread, where a test framework would not know the test.
    world = World { [mistakes] mistake in mistakes.withLock { $0.append(mistake) } }
    world.clock = simulation.clock
    world.executor = simulation.executor
    world.watchers = [simulation.watcher]
    world.activity = simulation.activity
    world.random = RandomSource(seed: 0)
    world.respond = { [requests, activity = simulation.activity] call in
      guard handlers.handles(call) else { return try await requests.hold(call) }
      return try await activity.awaiting(call) { try await handlers.respond(to: $0) }
    }
  }

  /// The virtual time.
  public var now: Date { simulation.clock.now }

  /// Makes an ordinary store that runs in this world, as for a view model.
  public func makeStore<Root: Model>(_ model: Root, state: Root.State? = nil) -> Store<Root> {
    Store(model, state: state, world: world)
  }

  /// Runs effects until all of them wait: for time, for an answer, or for input.
  public func settle(file: StaticString = #filePath, line: UInt = #line) {
    advance(by: .zero, file: file, line: line)
  }

  /// Lets virtual time pass, and runs all that falls due, in order.
  public func advance(by duration: Duration, file: StaticString = #filePath, line: UInt = #line) {
    do {
      try simulation.advance(by: duration)
    } catch {
      report(error.message, TestLine(file, line))
    }
    for mistake in mistakes.withLock({ exchange(&$0, with: []) }) { report(mistake, TestLine(file, line)) }
  }

  /// Takes the oldest waiting request of a type, to check it and answer it. Throws if there is none.
  ///
  ///     let request = try store.world.take(HTTP.self)
  ///     request.answer(HTTP.Response(status: 200, text: "{}"))
  public func take<Taken: CapabilityRequest>(
    _ type: Taken.Type, file: StaticString = #filePath, line: UInt = #line
  ) throws(FacetError) -> PendingRequest<Taken> {
    settle(file: file, line: line)
    guard let (request, held) = requests.take(type) else {
      let others = requests.descriptions.map { "; waiting: \($0)" }.joined()
      let message = "no \(type) request is waiting\(others)"
      report(message, TestLine(file, line))
      throw FacetError(.notFound, message)
    }
    return PendingRequest(request: request, held: held, world: self)
  }

  /// Publishes a message, as another feature would.
  public func publish<Message>(
    _ message: Message, to topic: Topic<Message>, file: StaticString = #filePath, line: UInt = #line
  ) {
    world.topics.publish(Answer(message), to: topic.name)
    settle(file: file, line: line)
  }
}

extension Handlers {
  /// Answers storage requests from memory, which starts empty. Share one value to carry it over a restart.
  public static func memoryStorage() -> Handlers { .storage(MemoryStorage()) }
}
