/// What a running effect has, whatever its action type.
struct EffectEnvironment: Sendable {
  let world: World
  let job: Job
  let mailbox: Mailbox
  /// The clock's reading when the effect was started, which may be a little before its task first runs.
  let startTime: Duration
  let viewer: ViewerID?
}

/// An effect's way to the store and to the world.
///
/// Taking time, randomness and requests from here, and awaiting nothing else, is what lets tests and flows
/// run an effect the same way every time. In particular, do not await the main actor or start a bare `Task`.
public struct EffectContext<Action: Sendable>: Sendable {
  private let environment: EffectEnvironment
  private var wrap: (@Sendable (Action) -> AnyAction)?

  init(_ environment: EffectEnvironment) { self.environment = environment }

  private var world: World { environment.world }

  /// The same context, for work whose actions are a part of this one's.
  func map<Part>(_ embed: @escaping @Sendable (Part) -> Action) -> EffectContext<Part> {
    var context = EffectContext<Part>(environment)
    context.wrap = { [wrap] in wrap?(embed($0)) ?? embed($0) }
    return context
  }

  /// The id that the config gives the feature.
  public var feature: String { world.feature }

  /// Sends an action, and returns once it has been applied. A cancelled effect's actions are dropped.
  public func send(_ action: Action) async {
    await environment.mailbox.deliver(wrap?(action) ?? action, from: environment.job)
  }

  /// Has the store make an edit, and returns once it has been applied or dropped.
  func send(edit: some AnyStateEdit) async { await environment.mailbox.deliver(edit, from: environment.job) }

  /// Makes a request, and returns its answer.
  @discardableResult
  public func request<Asked: Request>(_ request: Asked) async throws -> Asked.Response {
    try Task.checkCancellation()
    let call = Call(feature: world.feature, request: request, viewer: environment.viewer)
    return try await world.respond(call).typed(for: call)
  }

  /// Runs a program to its end. If its output passes 1 MiB, `preview` is given that much while the rest is awaited.
  ///
  /// An output that is as `expected`, such as that of the last run, is only compared, which is much quicker.
  public func request(
    _ program: Program, expecting expected: [UInt8] = [], preview: @escaping @Sendable ([UInt8]) async -> Void
  ) async throws
    -> Program.Output
  {
    try Task.checkCancellation()
    var call = Call(feature: world.feature, request: program, viewer: environment.viewer)
    call.longOutput = LongOutput(expected: expected, preview: preview)
    return try await world.respond(call).typed(for: call)
  }

  /// Runs a program, and passes on its output as it comes. Stubs and clients see the same request as for ``request(_:)``.
  package func run(_ program: Program, onOutput: @escaping @Sendable (Program.Chunk) async -> Void)
    async throws -> Int
  {
    try Task.checkCancellation()
    var call = Call(feature: world.feature, request: program, viewer: environment.viewer)
    call.onOutput = onOutput
    let rest: Program.Output = try await world.respond(call).typed(for: call)
    await onOutput(Program.Chunk(stdout: rest.stdout, stderr: rest.stderr))
    return rest.status
  }

  /// The answers to a streaming request. It is made when iteration begins, and cancelled when that stops.
  public func stream<Asked: StreamRequest>(_ request: Asked)
    -> some AsyncSequence<Asked.Item, any Error> & Sendable
  {
    RequestStream<Asked.Item>(call: Call(feature: world.feature, request: request), world: world)
  }

  /// Waits, and throws if the effect is cancelled meanwhile.
  public func sleep(for duration: Duration) async throws {
    try await world.clock.sleep(until: world.clock.elapsed + duration)
  }

  /// Writes a line to the `--log` file and to any trace, with secrets masked. With neither, it costs nothing.
  ///
  ///     context.log("fetched \(rows.count) rows")
  public func log(_ message: @autoclosure () -> String) { world.tracer?.log(message, feature: world.feature) }

  /// The run's secrets. Pass a message through this if it quotes what a server or a program said.
  public var secrets: SecretMask { world.secrets }

  /// The current time.
  public var now: Date { world.clock.now }

  /// Returns a new id.
  public func makeUUID() -> UUID {
    var generator = world.random
    return UUID.random(using: &generator)
  }

  /// Returns a source of random numbers, as for `shuffled(using:)`. Each continues the same series.
  public func makeRandomNumberGenerator() -> some RandomNumberGenerator & Sendable { world.random }

  func attempt(_ work: (Self) async throws -> Void, catch recover: (FacetError) -> Action) async {
    do {
      try await work(self)
    } catch {
      if !Task.isCancelled { await send(recover(FacetError(error))) }
    }
  }
}
