/// One client of the protocol, apart from any transport: bytes go in, and lines gather in ``outbox``.
///
/// The host's thread uses it. A transport calls ``update(until:)`` in each turn.
public final class Connection {
  /// An exit status, or why the features could not start.
  public typealias Outcome = Result<Int32, FacetError>

  /// Nothing wakes the host when an effect ends or comes to rest, so while that matters it looks this often.
  private static let pollInterval = Duration.milliseconds(2)

  /// What there is to send to the client.
  public var outbox = Outbox()
  /// Present once every request has been answered, and no more will be read.
  public private(set) var outcome: Outcome?

  unowned let host: WorkspaceHost
  let role: Role
  let backlogs = Backlogs()
  var line = InputLine()
  let warn: (String) -> Void
  private(set) var session: Session?
  /// The sends whose effects are running, each with its request if that waits for them.
  private(set) var unsettled: [Int: (task: EventTask, request: Incoming?)] = [:]
  var awaitingRest: [(request: Incoming, deadline: ContinuousClock.Instant)] = []

  private let inbox: Inbox
  private var framer = LineFramer()
  private var input: ArraySlice<UInt8> = []
  private var hasInputEnded = false
  private var unsettledCount = 0
  private var hasToldExit = false
  /// Whether the last update left changes or trace lines unwritten, because the client was behind.
  private var hasHeldBack = false
  private var ending: (outcome: Outcome, deadline: ContinuousClock.Instant)?

  /// Creates a connection. It becomes a viewer, which may start the features, with its first request.
  ///
  /// An owner that is the run's first front end hears of a feature's wish to exit, and the run ends with its ``outcome``.
  public convenience init(on host: WorkspaceHost, as role: Role) {
    self.init(on: host, as: role) { [unowned host] in role.ownsRun ? World.writeWarning($0) : host.warn($0) }
  }

  package init(on host: WorkspaceHost, as role: Role, warn: @escaping (String) -> Void) {
    self.host = host
    self.role = role
    self.warn = warn
    if role.ownsRun, !role.isWindow, !host.hasFrontend { host.leavesExitToFrontend = true }
    inbox = Inbox(wake: host.wake)
  }

  /// Absent before its first request, and once it has left.
  package var viewer: Viewer? { session?.viewer }

  /// Whether the transport should read more.
  public var wantsInput: Bool { input.isEmpty && !hasInputEnded && canTakeRequests }

  /// Whether it has received bytes that it has yet to handle.
  public var hasInput: Bool { !input.isEmpty }

  /// Whether an update may do something though its viewer has no changes.
  public var hasNews: Bool { deadline != nil || !inbox.isEmpty || !backlogs.isEmpty || outbox.size > 0 }

  /// Whether its viewer has something new to draw.
  public var hasChanges: Bool {
    session?.viewer.hasChanges == true && session?.subscriptions.isEmpty == false
  }

  /// When to update it though nothing else has happened.
  public var deadline: ContinuousClock.Instant? {
    guard outcome == nil else { return nil }
    if canTakeRequests && (!input.isEmpty || hasInputEnded) || hasHeldBack && !outbox.isCongested {
      return .now
    }
    return !line.isEmpty || (awaitingRest.isEmpty ? ending != nil : hasRoom) ? .now + Self.pollInterval : nil
  }

  /// Keeps bytes from the client for the next update. They need not be whole lines.
  public func receive(_ bytes: [UInt8]) { if input.isEmpty { input = bytes[...] } else { input += bytes } }

  /// Says that the client will send no more.
  public func endInput() { hasInputEnded = true }

  /// Handles what it has received, but for one line no longer than until `limit`. Then acts on what has happened
  /// on other threads.
  public func update(until limit: ContinuousClock.Instant? = nil) {
    guard outcome == nil else { return }
    readRequests(until: limit)
    // Asked first, as an effect's last change and notices come before its end.
    let isIdle = ending != nil && !(role.ownsRun && host.hasEffects)
    if let session {
      tellOfExit()
      inbox.take().forEach(receive)
      advanceBacklogs(in: session)
      advanceLine(in: session)
      answerThoseAwaitingRest()
      hasHeldBack = outbox.isCongested
      if !hasHeldBack { writeTrace() }
      publishChanges()
      hasHeldBack = hasHeldBack || outbox.isCongested
      if role.ownsRun { printWarnings(of: session.viewer) }
    }
    guard let ending, backlogs.isEmpty, awaitingRest.isEmpty, line.isEmpty else { return }
    let isAwaitingJobs = role.ownsRun && host.workspace?.jobs.deadline != nil
    if isIdle && unsettled.isEmpty || ending.deadline <= .now && !isAwaitingJobs { finish() }
  }

  /// Answers what is still open, closes the client's own instances unless the run ends with it, and leaves.
  public func finish() {
    guard outcome == nil else { return }
    tellOfExit()
    beginEnding(ending?.outcome ?? .success(0))
    let late = FacetError(.timedOut, "the session ended before the action's effects did")
    for (_, entry) in exchange(&unsettled, with: [:]).sorted(by: { $0.key < $1.key }) {
      if let request = entry.request { answer(request, with: .failure(late)) }
    }
    let unheard = FacetError(.timedOut, "the session ended before the plugin answered")
    for request in backlogs.abandon() + line.abandon() { answer(request, with: .failure(unheard)) }
    let restless = FacetError(.timedOut, "the session ended before the workspace was at rest")
    for (request, _) in exchange(&awaitingRest, with: []) { answer(request, with: .failure(restless)) }
    publishChanges(regardless: true)
    writeTrace()
    outcome = ending?.outcome
    guard let viewer = session?.viewer else { return }
    guard !role.ownsRun else { return printWarnings(of: viewer) }
    for feature in viewer.openedFeatures { try? viewer.close(feature.id) }
    session = nil
  }

  private func printWarnings(of viewer: Viewer) {
    for warning in viewer.takeWarnings() where !role.isWindow { warn(warning) }
  }

  private var hasRoom: Bool { outbox.size <= role.unsentLimit }

  private var canTakeRequests: Bool {
    ending == nil && hasRoom && max(backlogs.longest, line.count) <= role.backlogLimit
  }

  private func beginEnding(_ outcome: Outcome) {
    // A feature may yet ask to exit with a status of its own, after the input has ended.
    ending = (outcome, ending?.deadline ?? .now + role.grace)
    session?.calls.close()
  }

  private func tellOfExit() {
    let quit = session?.viewer.exitStatus.map { HostApp.exit(status: Int($0)) }
    guard let exit = host.workspace?.exitRequest ?? quit, !exchange(&hasToldExit, with: true) else { return }
    notify("exit", ["status": .int(exit.status), "output": exit.output.map(Value.string) ?? .null])
    beginEnding(.success(Int32(exit.status)))
  }

  // MARK: Input

  private func readRequests(until limit: ContinuousClock.Instant?) {
    while !input.isEmpty, canTakeRequests, host.signal == nil {
      framer.takeLine(from: &input).map(receive)
      if let limit, limit <= .now { return }
    }
    guard input.isEmpty, hasInputEnded, ending == nil else { return }
    var last: LineFramer.Line?
    framer.finish { last = $0 }
    last.map(receive)
    if ending == nil { beginEnding(.success(0)) }
  }

  private func receive(_ line: LineFramer.Line) {
    switch line {
    case .failure(let cause): refuse(.parseError, cause, id: .null, in: nil)
    case .success(.array(let messages)) where !messages.isEmpty:
      if let limit = role.batchLimit, messages.count > limit {
        let cause = FacetError(.tooLarge, "a batch may have at most \(limit) messages")
        return refuse(.invalidRequest, cause, id: .null, in: nil)
      }
      let batch = Batch()
      for message in messages { receive(message, in: batch) }
      countDown(batch)
    case .success(let message): receive(message, in: nil)
    }
  }

  private func receive(_ value: Value, in batch: Batch?) {
    do {
      switch try Message(value) {
      case .response(let id, let result): if let id = id.int { session?.calls.answer(id, with: result) }
      case .request(let id, let method, let params):
        admit(
          Incoming(id: id, method: method, params: params, place: id == nil ? nil : batch?.reservePlace()))
      }
    } catch {
      refuse(.invalidRequest, error.cause, id: error.id, in: batch)
    }
  }

  private func receive(_ notice: Inbox.Notice) {
    switch notice {
    case .message(let message):
      publishChanges()
      outbox.write(message)
    case .settled(let number):
      guard let (task, request) = unsettled.removeValue(forKey: number), let request else { return }
      answer(request, withReplyOf: task)
    }
  }

  // MARK: Requests

  private func admit(_ request: Incoming) {
    if let viewer = session?.viewer, line.hold(request, in: viewer) { return }
    forward(request)
  }

  private func forward(_ request: Incoming) {
    if let viewer = session?.viewer, backlogs.hold(request, ifBusyIn: viewer) { return }
    perform(request)
  }

  private func advanceLine(in session: Session) {
    guard !line.isEmpty else { return }
    answerPressedKeys(in: session)
    while hasRoom, let request = line.takeNext(in: session.viewer) { forward(request) }
  }

  private func perform(_ request: Incoming) {
    guard let method = Method(rawValue: request.method) else {
      let hint = request.method.suggestion(from: Method.allCases.map(\.rawValue))
      let cause = FacetError(.notFound, "unknown method \(request.method.quoted)\(hint)")
      return answer(request, with: .result(.failure(RPCError(.methodNotFound, cause))))
    }
    do throws(FacetError) {
      guard role.methods?.contains(method) != false else {
        throw FacetError(
          .denied,
          role.person.access == .watch
            ? "this address can only look" : "a browser may not call \(request.method.quoted)")
      }
      let params = try Params(request.params)
      guard let session else {
        try start(asked: method == .initialize ? params : Params([:]))
        return admit(request)
      }
      if method.needsChangesFirst { publishChanges(regardless: true) }
      guard let response = try perform(method, params, of: request, in: session) else { return }
      if method.needsChangesFirst { write(response, to: request) } else { answer(request, with: response) }
    } catch {
      answer(request, with: .failure(error))
    }
  }

  private func start(asked params: Params) throws(FacetError) {
    let (handles, asked) = (try Self.handles(in: params), try Self.seat(in: params))
    let calls = ClientCalls(
      capabilities: handles ?? [], forAllFeatures: role.ownsRun, inbox: inbox, activity: host.options.activity
    )
    do {
      session = try Session(
        on: host, calls: calls, seat: role.seat ?? asked ?? .besideFirst, role: role)
      session?.viewer.onReload = { [unowned self] in tell(of: $0) }
    } catch {
      beginEnding(.failure(error))
      throw FacetError(.failed, error.message)
    }
  }

  /// Answers a request that was delivered to a feature, once the work that it should wait for is done.
  func follow(_ task: EventTask, of feature: String, for request: Incoming, waits: Bool) {
    // The workspace's word of the change may still be on its way from another thread.
    session?.subscriptions[feature]?.isStale = true
    guard !task.isSettled, waits || role.ownsRun else { return answer(request, withReplyOf: task) }
    unsettledCount += 1
    unsettled[unsettledCount] = (task, waits ? request : nil)
    task.whenSettled { [inbox, unsettledCount] in inbox.post(.settled(number: unsettledCount)) }
    if !waits { answer(request, withReplyOf: task) }
  }

  private func advanceBacklogs(in session: Session) {
    guard !backlogs.isEmpty else { return }
    // Until they are taken, a plugin's next change would not wake the host.
    _ = session.subscriptions.noteChanges()
    backlogs.advance(perform: perform) { feature, request, task in
      follow(task, of: feature, for: request, waits: request.params["wait"] == true)
    }
  }

  private func answerThoseAwaitingRest() {
    guard !awaitingRest.isEmpty else { return }
    let isAtRest = host.isAtRest
    while hasRoom, let first = awaitingRest.first, isAtRest || first.deadline <= .now {
      var request = awaitingRest.removeFirst().request
      request.hasWaited = true
      perform(request)
    }
  }
}
