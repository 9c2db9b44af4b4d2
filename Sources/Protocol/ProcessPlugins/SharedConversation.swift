import FacetUI

/// A conversation that the workspace's thread and the plugin's both use. It tells the workspace of each change.
final class SharedConversation: Sendable {
  private struct State {
    var conversation: Conversation
    /// Keeps flows and dumps waiting while the program has something to answer.
    var ticket: (awaited: String, ticket: Activity.Ticket)?
    /// By the id of the call.
    var completions: [Int: EventTask.Completion] = [:]
  }

  /// What a change leaves to do once the lock is released.
  private struct Notifications {
    var output = Conversation.Output()
    var stateChange: (old: Value, new: Value)?
    var hasNewPane = false
    var waiters: [@Sendable () -> Void] = []
    var finished: Activity.Ticket?
  }

  let context: FeatureContext
  let world: World
  /// Tells the program's thread that there is something to write.
  let wake = Locked<@Sendable () -> Void>({})
  /// The last lines that the program has written to stderr.
  let errorLines = Locked<[String]>([])
  private let state: Locked<State>
  private let effects: PluginEffects

  init(_ conversation: Conversation, context: FeatureContext, world: World) {
    self.context = context
    self.world = world
    effects = PluginEffects(world: world)
    state = Locked(State(conversation: conversation))
    change { _ in }
  }

  func read<Result>(_ body: (Conversation) -> Result) -> Result { state.withLock { body($0.conversation) } }

  /// What a program was sent and what it changed come at different times, so each gets a line of its own.
  func trace(action: Value?, from old: Value = .null, to new: Value = .null) {
    guard let tracer = world.tracer, tracer.isTracing else { return }
    tracer.trace(action, from: old, to: new, feature: world.feature)
  }

  func reportFault(_ reason: String, details: [String] = []) {
    context.reportFault(
      PluginFault(
        feature: world.feature, reason: context.mask(reason), details: details.map(context.mask),
        errorLines: errorLines.current.map(context.mask)))
  }

  /// Queues a call. Its task settles once the program has answered and drawn, or has failed.
  func call(_ call: PluginCall, _ params: Value.Object) throws(FacetError) -> EventTask {
    let completion = EventTask.Completion()
    try update(observer: nil) { state throws(FacetError) in
      state.completions[try state.conversation.call(call, params)] = completion
    }
    wake.current()
    return completion.task
  }

  func change<Success, Failure>(
    observer: (any PluginObserver)? = nil, _ body: (inout Conversation) throws(Failure) -> Success
  ) throws(Failure) -> Success {
    try update(observer: observer) { state throws(Failure) in try body(&state.conversation) }
  }

  private func update<Success, Failure>(
    observer: (any PluginObserver)?, _ body: (inout State) throws(Failure) -> Success
  ) throws(Failure) -> Success {
    var due = Notifications()
    let result = state.withLock { state -> Result<Success, Failure> in
      let (oldState, oldRevision) = (state.conversation.state, state.conversation.revision)
      defer {
        due.output = exchange(&state.conversation.output, with: .init())
        due.hasNewPane = state.conversation.revision != oldRevision
        if due.hasNewPane, state.conversation.state != oldState {
          due.stateChange = (oldState ?? .null, state.conversation.state ?? .null)
        }
        // Under the lock, so that nobody finds the feature idle and its task unsettled.
        due.waiters = due.output.outcomes.compactMap { id, result in
          state.completions.removeValue(forKey: id)?.complete(with: result.map { $0.map(Answer.init) })
        }
        due.finished = renewTicket(in: &state)
      }
      do throws(Failure) { return .success(try body(&state)) } catch { return .failure(error) }
    }
    if !due.output.events.isEmpty { observer?.record(due.output.events, of: world.feature) }
    due.output.unknownNames.forEach(context.log)
    if !due.output.unknownNames.isEmpty {
      reportFault("rendered a name that means nothing", details: due.output.unknownNames)
    }
    for lines in due.output.faults {
      context.reportFault(
        PluginFault(
          feature: world.feature, reason: "met an error of its own", details: lines.map(context.mask),
          errorLines: []))
    }
    due.output.warnings.forEach(world.report)
    due.output.messages.forEach(context.warn)
    if let (old, new) = due.stateChange { trace(action: nil, from: old, to: new) }
    if due.stateChange != nil { context.stateChanged() } else if due.hasNewPane { context.viewChanged() }
    if due.output.endsOrders { effects.cancelAll() }
    for order in due.output.orders {
      effects.perform(order) { [weak self] in self?.deliver($1, $2, tag: $0) ?? .done }
    }
    for notify in due.waiters { notify() }
    // Last, so that whoever waits for rest finds the change.
    due.finished?.end()
    return try result.get()
  }

  private func deliver(_ member: String, _ value: Value, tag: String) -> EventTask {
    guard !read(\.isReplay) else { return .done }
    let params: Value.Object = ["feature": .string(world.feature), "tag": .string(tag), member: value]
    return (try? call(.deliver(tag: tag), params)) ?? .done
  }

  /// Returns the ticket that is no longer wanted.
  private func renewTicket(in state: inout State) -> Activity.Ticket? {
    let awaited = state.conversation.awaited?.summary
    guard awaited != state.ticket?.awaited else { return nil }
    let next = awaited.flatMap { awaited in
      world.activity.map {
        (awaited, $0.begin(.awaited, "the plugin's answer to \(awaited)", feature: world.feature))
      }
    }
    return exchange(&state.ticket, with: next)?.ticket
  }
}
