import FacetUI
import FacetWire

/// What has been said to a plugin's program and what it has said back, through all of its runs. It does no I/O.
struct Conversation {
  typealias Instant = ContinuousClock.Instant

  private struct Call {
    let id: Int
    let method: String
    /// What a message calls it.
    let summary: String
    let event: Node.Event?
    /// When it became the oldest. A program that works through a backlog is not late.
    var start: Instant?
  }

  /// A call that has been answered and drawn, or that never will be.
  struct Outcome {
    let id: Int
    /// The reply, if there was one.
    let result: Result<Value?, FacetError>
  }

  /// Why the last run ended.
  struct Failure {
    let reason: String
    let errorLines: [String]
    /// The number of the restart that follows, if one does.
    let restart: Int?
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
  /// Whether no program will answer any more.
  private(set) var isOver = false
  var unsent: [UInt8] = []
  /// Errors that the program answered with, for the workspace to show.
  var warnings: [String] = []
  var outcomes: [Outcome] = []

  private let initializeParams: Value.Object
  private let restoresState: Bool
  private let callTimeout: Duration
  private var unanswered: [Call] = []
  /// A call that was answered with no render before it, for which one may yet come.
  private var undrawn: (call: Call, reply: Value?, deadline: Instant)?
  private var isOldestDrawn = false
  private var lastID = 0
  private var restartCount = 0
  private var isRestartAwaited = true

  init(initializeParams: Value.Object, state: Value?, restoresState: Bool, callTimeout: Duration) {
    self.initializeParams = initializeParams
    self.state = state
    self.restoresState = restoresState
    self.callTimeout = callTimeout
    initialize()
  }

  /// Whether an action or an event has yet to be answered and drawn.
  var hasOpenInput: Bool { inFlight.contains { $0.method != "initialize" } }

  /// What the program has yet to answer or to draw.
  var awaited: String? { inFlight.first { isRestartAwaited || $0.method != "initialize" }?.summary }

  /// Events whose result the view does not show yet.
  var pendingEvents: [Node.Event] { inFlight.compactMap(\.event) }

  private var inFlight: [Call] { (undrawn.map { [$0.call] } ?? []) + unanswered }

  /// Queues a call, and returns the id that its outcome will have.
  @discardableResult
  mutating func call(_ method: String, _ params: Value.Object, summary: String, event: Node.Event? = nil)
    -> Int
  {
    lastID += 1
    unanswered.append(Call(id: lastID, method: method, summary: summary, event: event))
    unsent += Message.request(id: .int(lastID), method: method, params: .object(params)).line
    if view != nil, event?.isIncidental != true { failure = nil }
    revision += 1
    return lastID
  }

  mutating func receive(_ line: LineFramer.Line, at now: Instant) throws(FacetError) {
    let message: Message
    do {
      message = try Message(line.get())
    } catch {
      let cause = (error as? Message.Malformed)?.cause ?? FacetError(error)
      throw FacetError(.invalid, "wrote a line that is not a JSON-RPC message (\(cause))")
    }
    switch message {
    case .response(let id, let result): try answer(id, result.mapError(\.cause), at: now)
    case .request(nil, "render", let params): try render(params)
    case .request(nil, _, _): break
    case .request(let id?, let method, _):
      let cause = FacetError(.notFound, "a plugin may only notify 'render', not call \(method.quoted)")
      unsent += Message.response(id: id, .failure(RPCError(.methodNotFound, cause))).line
      // Our calls time out if they are not read, but nothing waits on these answers.
      guard unsent.count <= Self.unsentLimit else {
        throw FacetError(.tooLarge, "left more than \(Self.unsentLimit >> 20) MiB of its input unread")
      }
    }
  }

  /// Ends the waits that are over, and returns when the next one will be.
  mutating func expire(at now: Instant) throws(FacetError) -> Instant? {
    if let deadline = undrawn?.deadline, deadline <= now {
      completeUndrawn()
      revision += 1
    }
    guard let oldest = unanswered.first else { return undrawn?.deadline }
    let deadline = (oldest.start ?? now) + callTimeout
    unanswered[0].start = oldest.start ?? now
    guard now < deadline else {
      throw FacetError(.timedOut, "did not answer \(oldest.summary) within \(callTimeout.spelled)")
    }
    return min(deadline, undrawn?.deadline ?? deadline)
  }

  /// Drops all that the run left open, and prepares the next one if there may be one.
  mutating func fail(_ cause: FacetError, errorLines: [String]) {
    restartCount += 1
    let restart = restartCount <= Self.restartLimit ? restartCount : nil
    failure = Failure(reason: cause.message, errorLines: errorLines, restart: restart)
    abandonCalls(because: cause.message)
    (view, isOldestDrawn, unsent) = (nil, false, [])
    revision += 1
    // Waiting out a program that hangs on every start would take longer than a flow or a dump may.
    isRestartAwaited = cause.code != .timedOut
    if restart == nil { isOver = true } else { initialize() }
  }

  mutating func end() {
    abandonCalls(because: "was stopped before it answered")
    isOver = true
    revision += 1
  }

  private mutating func abandonCalls(because reason: String) {
    completeUndrawn()
    let error = FacetError(.unavailable, "the plugin \(reason)")
    for call in exchange(&unanswered, with: []) { complete(call, with: .failure(error)) }
  }

  private mutating func complete(_ call: Call, with result: Result<Value?, FacetError>) {
    outcomes.append(Outcome(id: call.id, result: result))
  }

  private mutating func completeUndrawn() {
    if let (call, reply, _) = undrawn.take() { complete(call, with: .success(reply)) }
  }

  private mutating func initialize() {
    var params = initializeParams
    if restoresState, state?.isNull == false { params["state"] = state }
    call("initialize", params, summary: "'initialize'")
  }

  private mutating func answer(_ id: Value, _ result: Result<Value, FacetError>, at now: Instant)
    throws(FacetError)
  {
    guard let position = unanswered.firstIndex(where: { $0.id == id.int }) else { return }
    let call = unanswered.remove(at: position)
    let isInitialize = call.method == "initialize"
    let isDrawn = exchange(&isOldestDrawn, with: false)
    completeUndrawn()
    revision += 1
    switch result {
    case .success(let result):
      undrawn = (call, result["reply"], now + (isInitialize ? callTimeout : Self.renderTimeout))
      if isDrawn { completeUndrawn() }
    case .failure(let error):
      guard !isInitialize else { throw FacetError(.failed, "refused to start: \(error)") }
      if call.event?.isIncidental != true { warnings.append("\(call.summary) failed: \(error)") }
      complete(call, with: .failure(error))
    }
  }

  private mutating func render(_ params: Value) throws(FacetError) {
    do {
      if let tree = try Params(params)["view"] { view = try PluginView(tree) }
    } catch {
      throw FacetError(.invalid, "rendered a view that is wrong: \(error)")
    }
    state = params["state"] ?? state
    if undrawn == nil { isOldestDrawn = !unanswered.isEmpty }
    completeUndrawn()
    revision += 1
  }
}

extension Node.Event {
  /// Whether a backend sends it with no deliberate act of the user's.
  var isIncidental: Bool { kind == .window || kind == .focus || kind == .hover }
}
