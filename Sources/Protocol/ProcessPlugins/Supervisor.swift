import FacetSystem
import FacetUI

/// Keeps a plugin's program running, on a thread of its own, and tells the workspace what comes of it.
final class Supervisor: Sendable {
  private struct Shared {
    var conversation: Conversation
    /// Keeps flows and dumps waiting while the program has something to answer.
    var ticket: (awaited: String, ticket: Activity.Ticket)?
    /// By the id of the call.
    var completions: [Int: EventTask.Completion] = [:]
    var stopDeadline: ContinuousClock.Instant?
    var hasEnded = false
  }

  /// How long the last calls get to be answered, so that the last keys typed are in the last save.
  private static let stopTimeout = Duration.milliseconds(500)

  let bell: Doorbell
  private let context: FeatureContext
  private let world: World
  private let shared: Condition<Shared>

  init(_ launch: Launch, conversation: Conversation, context: FeatureContext, world: World) throws(FacetError)
  {
    bell = try Doorbell()
    self.context = context
    self.world = world
    shared = Condition(Shared(conversation: conversation))
    change { _ in }
    try WorkerThread.start { [self] in supervise(launch) }
  }

  var stopDeadline: ContinuousClock.Instant? { shared.read(\.stopDeadline) }

  var shouldStop: Bool {
    shared.read { shared in
      shared.stopDeadline.map { $0 <= .now || !shared.conversation.hasOpenInput } ?? false
    }
  }

  func log(_ line: String) { context.log(line) }

  func read<Result>(_ body: (Conversation) -> Result) -> Result { shared.read { body($0.conversation) } }

  /// Makes a call with `body`, which returns its id.
  func call(_ body: (inout Conversation) throws(FacetError) -> Int) throws(FacetError) -> EventTask {
    let completion = EventTask.Completion()
    try update { shared throws(FacetError) in shared.completions[try body(&shared.conversation)] = completion
    }
    bell.ring()
    return completion.task
  }

  /// Changes the conversation, and then tells the workspace what that did.
  func change<Success, Failure>(_ body: (inout Conversation) throws(Failure) -> Success) throws(Failure)
    -> Success
  {
    try update { shared throws(Failure) in try body(&shared.conversation) }
  }

  private func update<Success, Failure>(_ body: (inout Shared) throws(Failure) -> Success) throws(Failure)
    -> Success
  {
    var waiters: [() -> Void] = []
    var (hasNewState, hasNewPane, warnings) = (false, false, [String]())
    var finished: Activity.Ticket?
    let result = shared.withLock { shared -> Result<Success, Failure> in
      let before = (state: shared.conversation.state, revision: shared.conversation.revision)
      defer {
        hasNewPane = shared.conversation.revision != before.revision
        hasNewState = hasNewPane && shared.conversation.state != before.state
        warnings = exchange(&shared.conversation.warnings, with: [])
        // Under the lock, so that nobody finds the feature idle and its task unsettled.
        waiters = exchange(&shared.conversation.outcomes, with: []).compactMap { outcome in
          shared.completions.removeValue(forKey: outcome.id)?.complete(
            with: outcome.result.map { $0.map(Answer.init) })
        }
        finished = renewTicket(in: &shared)
      }
      do throws(Failure) { return .success(try body(&shared)) } catch { return .failure(error) }
    }
    warnings.forEach(world.report)
    if hasNewState { context.stateChanged() } else if hasNewPane { context.viewChanged() }
    for notify in waiters { notify() }
    // Last, so that whoever waits for rest finds the change.
    finished?.end()
    return try result.get()
  }

  /// Blocks until the program has ended and been reaped.
  func stop() {
    shared.withLock { $0.stopDeadline = $0.stopDeadline ?? .now + Self.stopTimeout }
    bell.ring()
    shared.wait(until: \.hasEnded)
  }

  /// Returns the ticket that is no longer wanted.
  private func renewTicket(in shared: inout Shared) -> Activity.Ticket? {
    let awaited = shared.conversation.awaited
    guard awaited != shared.ticket?.awaited else { return nil }
    let next = awaited.flatMap { awaited in
      world.activity.map {
        (awaited, $0.begin(.awaited, "the plugin's answer to \(awaited)", feature: world.feature))
      }
    }
    return exchange(&shared.ticket, with: next)?.ticket
  }

  private func supervise(_ launch: Launch) {
    ChildProcess.blockBrokenPipeSignal()
    var pause = Duration.milliseconds(50)
    while let (cause, errorLines) = runOnce(launch), stopDeadline == nil {
      log("the plugin \(cause)")
      let shown = FacetError(cause.code, context.mask(cause.message))
      change { $0.fail(shown, errorLines: errorLines.map(context.mask)) }
      if read(\.isOver) || shared.wait(timeout: pause, until: { $0.stopDeadline != nil }) { break }
      pause *= 3
    }
    change { $0.end() }
    shared.withLock { $0.hasEnded = true }
  }

  /// Returns why the program failed and its last lines on stderr, unless it was stopped.
  private func runOnce(_ launch: Launch) -> (FacetError, [String])? {
    do {
      var process = try PluginProcess(launch, for: self)
      return process.run().map { ($0, process.errorTail.lastLines) }
    } catch {
      return (error, [])
    }
  }
}
