import FacetUI

/// What has been said to a plugin's program and what it has said back, through all of its runs. It does no I/O.
struct Conversation {
  typealias Instant = ContinuousClock.Instant

  private struct OpenCall {
    let id: Int
    let call: PluginCall
    /// When it became the oldest. A program that works through a backlog is not late.
    var start: Instant?
    /// Whether the program has said that it is working on it, in a simulation, which has a timeout of its own.
    var isExcused = false
  }

  /// What its owner has yet to pass on.
  struct Output {
    /// The calls that have been answered and drawn, each with any reply, or that never will be.
    var outcomes: [(id: Int, result: Result<Value?, FacetError>)] = []
    var events: [PluginEvent] = []
    var orders: [PluginOrder] = []
    /// Whether the run that gave the orders so far is over.
    var endsOrders = false
    /// Of mistakes, which fail a strict flow.
    var warnings: [String] = []
    /// What the program has to say to its user.
    var messages: [String] = []
    /// A line for each name in a view that means nothing, the first time that it is met.
    var unknownNames: [String] = []
    /// The bugs of its own that the program has reported, each as its lines.
    var faults: [[String]] = []
  }

  /// Why the last run ended.
  struct Failure {
    let reason: String
    let errorLines: [String]
    /// The number of the restart that follows, if one does.
    let restart: Int?
    /// Whether its files were changed, and it has not started since.
    var followsSave = false
  }

  static let restartLimit = 3
  /// Twice the longest line, so that one large call does not reach it.
  private static let unsentLimit = 32 << 20
  /// How long a render may follow its answer and still be waited for.
  private static let renderTimeout = Duration.milliseconds(200)

  private(set) var state: Value?
  private(set) var view: PluginView?
  /// Kept after a restart until the user's next input, so that it can be read.
  private(set) var failure: Failure?
  /// Rises whenever the pane may look different.
  private(set) var revision = 0
  private(set) var windows = AnsweredWindows()
  var unsent: [UInt8] = []
  var output = Output()

  private let initializeParams: Value.Object
  private let restoresState: Bool
  private let time: @Sendable () -> Value
  /// `nil` in a replay, where there is no program to write to or to wait for.
  private let callTimeout: Duration?
  private var unanswered: [OpenCall] = []
  /// A call that was answered with no render before it, for which one may yet come.
  private var undrawn: (open: OpenCall, reply: Value?, deadline: Instant)?
  /// The actions that were answered with `later`, and have yet to be finished.
  private var unfinished: [OpenCall] = []
  private var isOldestDrawn = false
  /// From a change of its files until it has started.
  private var isRelaunching = false
  private var lastID = 0
  private var restartCount = 0
  private var isRestartAwaited = true
  private var hasEnded = false
  /// The unknown names that have been logged.
  private var loggedNames: Set<UnknownName> = []

  init(
    initializeParams: Value.Object, state: Value?, restoresState: Bool, callTimeout: Duration?,
    time: @escaping @Sendable () -> Value
  ) {
    self.time = time
    self.initializeParams = initializeParams
    self.state = state
    self.restoresState = restoresState
    self.callTimeout = callTimeout
    initialize()
  }

  /// Whether the program has failed too often to be started again unasked.
  var needsRestart: Bool { restartCount > Self.restartLimit && !hasEnded }

  /// Whether it is a replay, in which there is nobody to deliver to.
  var isReplay: Bool { callTimeout == nil }

  /// Whether an action or an event has yet to be answered and drawn.
  var hasOpenInput: Bool { inFlight.contains { !$0.isInitialize && !$0.isDelivery } }

  /// The first call that the program has yet to answer or to draw.
  var awaited: PluginCall? { inFlight.first(where: isAwaited) }

  /// Whether the answer to an open call may change where the next key goes.
  var isViewOutdated: Bool {
    inFlight.lazy.filter(isAwaited).contains { call in
      switch call {
      case .initialize: true
      case .deliver: false
      case .send(let action): !action.repeats
      case .event(let event): !event.isIncidental && view?.root.isEdited(by: event) != true
      }
    }
  }

  var hasOpenEdit: Bool { inFlight.contains { isAwaited($0) && $0.event?.isIncidental == false } }

  /// Events whose result the view does not show yet.
  var pendingEvents: [Node.Event] { inFlight.compactMap(\.event) }

  private var inFlight: [PluginCall] { (undrawn.map { [$0.open.call] } ?? []) + unanswered.map(\.call) }

  /// Queues an action or an event, and returns the id that its outcome will have.
  mutating func call(_ call: PluginCall, _ params: Value.Object) throws(FacetError) -> Int {
    guard !needsRestart, !hasEnded else {
      throw FacetError(.unavailable, "the plugin has stopped\(failure.map { ": it \($0.reason)" } ?? "")")
    }
    enqueue(call, params)
    if view != nil, !call.isIncidental { failure = nil }
    return lastID
  }

  /// `prepared` is the view that the line renders, if the caller has made that already.
  mutating func receive(_ line: LineFramer.Line, prepared: PluginView? = nil, at now: Instant)
    throws(FacetError)
  {
    let message: Message
    do {
      message = try Message(line.get())
    } catch {
      let cause = (error as? Message.Malformed)?.cause ?? FacetError(error)
      throw FacetError(.invalid, "wrote a line that is not a JSON-RPC message (\(cause))")
    }
    switch message {
    case .response(let id, let result): try answer(id, result.mapError(\.cause), at: now)
    case .request(nil, "render", let params): try render(params, prepared: prepared)
    case .request(nil, "finish", let params): finish(params)
    case .request(nil, "fault", let params):
      output.faults.append(
        (params["message"]?.string ?? "").split(whereSeparator: \.isNewline).map(String.init))
    case .request(nil, "working", _):
      if !unanswered.isEmpty, initializeParams["simulated"] == true { unanswered[0].isExcused = true }
    case .request(nil, let method, let params): take(order: method, params)
    case .request(let id?, let method, _):
      let cause = FacetError(
        .notFound, "a plugin may only notify, as with 'render', not call \(method.quoted)")
      unsent += Message.response(id: id, .failure(RPCError(.methodNotFound, cause))).line
      // Our calls time out if they are not read, but nothing waits on these answers.
      guard unsent.count <= Self.unsentLimit else {
        throw FacetError(.tooLarge, "left more than \(Self.unsentLimit >> 20) MiB of its input unread")
      }
    }
  }

  /// Ends the waits that are over, and returns when the next one will be.
  mutating func expire(at now: Instant) throws(FacetError) -> Instant? {
    if let deadline = undrawn?.deadline, deadline <= now { completeUndrawn() }
    guard let oldest = unanswered.first, !oldest.isExcused, let callTimeout else { return undrawn?.deadline }
    let deadline = (oldest.start ?? now) + callTimeout
    unanswered[0].start = oldest.start ?? now
    guard now < deadline else {
      throw FacetError(.timedOut, "did not answer \(oldest.call.summary) within \(callTimeout.spelled)")
    }
    return min(deadline, undrawn?.deadline ?? deadline)
  }

  /// Takes a recorded event in place of what a program would write.
  mutating func replay(_ event: PluginEvent) throws(FacetError) {
    // A reload, which is no step of a recording, may have restarted it.
    restart()
    switch event {
    case .rendered(let state, let view): try show(state: state, view: view)
    case .ordered(let method, let params): take(order: method, params)
    case .failed(let reason, let errorLines): fail(FacetError(.failed, reason), errorLines: errorLines)
    case .answered(let name, let result):
      guard let position = unanswered.firstIndex(where: { $0.call.name == name }) else {
        // So may a save of a file that it watches.
        if name == PluginCall.initialize.name { return }
        let open =
          unanswered.isEmpty ? "none" : unanswered.prefix(5).map(\.call.name.json).joined(separator: ", ")
        throw FacetError(.notFound, "there is no call \(name.json) to answer; open calls: \(open)")
      }
      complete(unanswered.remove(at: position), with: result)
    }
  }

  /// Drops all that the run left open, and prepares the next one if there may be one.
  mutating func fail(_ cause: FacetError, errorLines: [String]) {
    // What cannot start as it was saved will not start until it is saved again.
    let followsSave = exchange(&isRelaunching, with: false)
    restartCount = followsSave ? Self.restartLimit + 1 : restartCount + 1
    failure = Failure(
      reason: cause.message, errorLines: errorLines, restart: needsRestart ? nil : restartCount,
      followsSave: followsSave)
    abandonCalls(because: cause.message)
    (view, isOldestDrawn, unsent) = (nil, false, [])
    output.events.append(.failed(reason: cause.message, errorLines: errorLines))
    // Waiting out a program that hangs on every start would take longer than a flow or a dump may.
    isRestartAwaited = cause.code != .timedOut
    if !needsRestart { initialize() }
  }

  /// Prepares a first run again, if it ``needsRestart``.
  mutating func restart() {
    guard needsRestart else { return }
    (restartCount, failure, isRestartAwaited, loggedNames) = (0, nil, true, [])
    initialize()
  }

  /// Prepares a run of changed files, which goes on from the state of the last. The view stays until it has drawn.
  mutating func relaunch() {
    abandonCalls(because: "was restarted before it answered")
    (restartCount, failure, isRestartAwaited, loggedNames) = (0, nil, true, [])
    (isRelaunching, isOldestDrawn, unsent) = (true, false, [])
    windows.noteRestart()
    initialize()
  }

  mutating func end() {
    abandonCalls(because: "was stopped before it answered")
    hasEnded = true
  }

  // MARK: Calls

  private func isAwaited(_ call: PluginCall) -> Bool {
    callTimeout != nil && (isRestartAwaited || !call.isInitialize)
  }

  private mutating func initialize() {
    var params = initializeParams
    if restoresState || isRelaunching, state?.isNull == false { params["state"] = state }
    enqueue(.initialize, params)
  }

  private mutating func enqueue(_ call: PluginCall, _ params: Value.Object) {
    lastID += 1
    unanswered.append(OpenCall(id: lastID, call: call))
    revision += 1
    guard callTimeout != nil else { return }
    var params = params
    params["time"] = time()
    unsent += Message.request(id: .int(lastID), method: call.method, params: .object(params)).line
  }

  private mutating func answer(_ id: Value, _ result: Result<Value, FacetError>, at now: Instant)
    throws(FacetError)
  {
    guard let position = unanswered.firstIndex(where: { $0.id == id.int }), let callTimeout else { return }
    let open = unanswered.remove(at: position)
    let isDrawn = exchange(&isOldestDrawn, with: false)
    completeUndrawn()
    switch result {
    case .success(let result) where result["later"] == true && open.call.isAction:
      unfinished.append(open)
      revision += 1
    case .success(let result):
      if open.call.isInitialize { isRelaunching = false }
      undrawn = (open, result["reply"], now + (open.call.isInitialize ? callTimeout : Self.renderTimeout))
      if isDrawn || open.call.isDelivery { completeUndrawn() }
    case .failure(let error):
      guard !open.call.isInitialize else { throw FacetError(.failed, "refused to start: \(error)") }
      complete(open, with: .failure(error))
    }
  }

  private mutating func finish(_ params: Value) {
    guard let position = unfinished.firstIndex(where: { $0.id == params["call"]?.int }) else { return }
    let error = params["error"].map { RPCError(value: $0).cause }
    complete(unfinished.remove(at: position), with: error.map(Result.failure) ?? .success(params["reply"]))
  }

  private mutating func complete(_ open: OpenCall, with result: Result<Value?, FacetError>) {
    output.outcomes.append((open.id, result))
    if let event = open.call.event, event.kind == .window, let view {
      windows.note(event, answeredBy: view.root)
    }
    revision += 1
    if case .failure(let error) = result, error.code.rawValue == "refused" {
      output.messages.append(error.message)
    } else if case .failure(let error) = result, open.call.isDelivery || !open.call.isIncidental {
      output.warnings.append("\(open.call.summary) failed: \(error)")
    }
    // Whether these are sent depends on when frames are drawn, so a replay could not be held to them.
    guard !open.call.isIncidental else { return }
    output.events.append(.answered(call: open.call.name, result))
  }

  private mutating func completeUndrawn() {
    if let (open, reply, _) = undrawn.take() { complete(open, with: .success(reply)) }
  }

  private mutating func abandonCalls(because reason: String) {
    completeUndrawn()
    let error = FacetError(.unavailable, "the plugin \(reason)")
    output.outcomes += (exchange(&unfinished, with: []) + exchange(&unanswered, with: [])).map {
      ($0.id, .failure(error))
    }
    output.endsOrders = true
    revision += 1
  }

  private mutating func take(order method: String, _ params: Value) {
    if method == "warn", let message = params["message"]?.string {
      output.messages.append(message)
      output.events.append(.ordered(method: method, params: params))
    }
    guard PluginOrder.methods.contains(method), !hasEnded else { return }
    do {
      output.orders.append(try PluginOrder(method: method, params: params))
      // Timers and subscriptions reach only the program, so a replay has no need of them.
      if method != "timer", method != "subscribe" {
        output.events.append(.ordered(method: method, params: params))
      }
    } catch {
      output.warnings.append("its \(method.quoted) was ignored: \(error)")
    }
  }

  // MARK: Renders

  private mutating func render(_ params: Value, prepared: PluginView?) throws(FacetError) {
    do {
      try show(state: params["state"], view: prepared?.source ?? Params(params)["view"], prepared: prepared)
    } catch {
      throw FacetError(.invalid, "rendered a view that is wrong: \(error)")
    }
    if undrawn == nil { isOldestDrawn = !unanswered.isEmpty }
    completeUndrawn()
  }

  private mutating func show(state newState: Value?, view tree: Value?, prepared: PluginView? = nil)
    throws(FacetError)
  {
    let changed = (state: newState == state ? .none : newState, view: tree == view?.source ? .none : tree)
    if let tree {
      let made = if let prepared { prepared } else { try PluginView(tree) }
      for (name, path) in made.unknownNames where loggedNames.count < PluginView.unknownNameLimit {
        if loggedNames.insert(name).inserted { output.unknownNames.append(name.message(at: path)) }
      }
      view = made
    }
    state = newState ?? state
    if changed.state != nil || changed.view != nil {
      output.events.append(.rendered(state: changed.state, view: changed.view))
    }
    if let event = inFlight.first?.event, event.kind == .window, let view {
      windows.note(event, answeredBy: view.root)
    } else if changed.state != nil || changed.view != nil {
      windows.noteOtherChange()
    }
    revision += 1
  }
}
