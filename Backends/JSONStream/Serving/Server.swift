import FacetWire
import FacetWorkspace

/// The protocol's server, apart from any transport: bytes go in, and lines gather in ``outbox``.
///
/// One thread uses it, and calls ``update()`` whenever it is woken, has given it input or has taken output.
package final class Server {
  /// An exit status, or why the run failed.
  package typealias Outcome = Result<Int32, FacetError>

  package var outbox = Outbox()
  /// Present once the workspace has been shut down.
  package private(set) var outcome: Outcome?

  let warn: (String) -> Void
  private(set) var session: Session?

  private let factory: WorkspaceFactory
  private let grace: Duration
  private let inbox: Inbox
  private var framer = LineFramer()
  private let backlogs = Backlogs()
  /// The sends whose effects are running, each with its request if that waits for them.
  private var unsettled: [Int: (task: EventTask, request: Incoming?)] = [:]
  private var unsettledCount = 0
  private var ending: (outcome: Outcome, deadline: ContinuousClock.Instant)?

  /// Creates a server. The features start with the first request.
  ///
  /// - Parameters:
  ///   - factory: What to serve.
  ///   - grace: How long effects may go on after the end of input.
  ///   - warn: Takes the workspace's warnings.
  ///   - wake: Called, on any thread, when `update` has something to do.
  package init(
    factory: WorkspaceFactory, grace: Duration = .seconds(5),
    warn: @escaping (String) -> Void = World.writeWarning,
    wake: @escaping @Sendable () -> Void
  ) {
    self.factory = factory
    self.grace = grace
    self.warn = warn
    inbox = Inbox(wake: wake)
  }

  var wantsInput: Bool { ending == nil && !outbox.isFull && !backlogs.isFull }

  /// How long the transport may sleep. Nothing wakes it when an effect ends, which matters only at the very end.
  package var patience: Duration? { ending != nil && outcome == nil ? .milliseconds(2) : nil }

  /// Handles the lines that `bytes` complete, for as long as `shouldContinue` says.
  package func receive(_ bytes: [UInt8], while shouldContinue: () -> Bool = { true }) {
    framer.feed(bytes) { if ending == nil, shouldContinue() { receive($0) } }
  }

  package func endInput() {
    guard ending == nil else { return }
    framer.finish(to: receive)
    beginEnding(.success(0))
  }

  /// Acts on what has happened on other threads.
  package func update() {
    guard outcome == nil else { return }
    // Asked first, as an effect's last change and notices come before its end.
    let isAtRest = ending != nil && session?.hasEffects != true
    inbox.take().forEach(receive)
    // Taken even with no subscriber, or the workspace would not wake the transport for the next change.
    _ = session?.noteChanges()
    backlogs.advance(perform: perform) { feature, request, task in
      session?.subscriber(to: feature)?.isStale = true
      answer(request, withReplyOf: task)
    }
    publishChanges()
    session?.workspace.takeWarnings().forEach(warn)
    guard let ending, backlogs.isEmpty, isAtRest && unsettled.isEmpty || ending.deadline <= .now else {
      return
    }
    stop(ending.outcome)
  }

  /// Answers what is still open, and shuts the workspace down. A failure to save replaces `outcome`.
  package func stop(_ outcome: Outcome) {
    guard self.outcome == nil else { return }
    beginEnding(outcome)
    let late = FacetError(.timedOut, "the session ended before the action's effects did")
    for (_, entry) in exchange(&unsettled, with: [:]).sorted(by: { $0.key < $1.key }) {
      if let request = entry.request { answer(request, with: .failure(late)) }
    }
    let unheard = FacetError(.timedOut, "the session ended before the plugin answered")
    for request in backlogs.abandon() { answer(request, with: .failure(unheard)) }
    publishChanges(regardless: true)
    do {
      try session?.workspace.shutDown()
      self.outcome = outcome
    } catch {
      self.outcome = .failure(error)
    }
    session?.workspace.takeWarnings().forEach(warn)
  }

  private func beginEnding(_ outcome: Outcome) {
    // A feature may yet ask to exit with a status of its own, after the input has ended.
    ending = (outcome, ending?.deadline ?? .now + grace)
    session?.calls.close()
  }

  // MARK: Input

  private func receive(_ line: LineFramer.Line) {
    switch line {
    case .failure(let cause): refuse(.parseError, cause, id: .null, in: nil)
    case .success(.array(let messages)) where !messages.isEmpty:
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
    case .exit(let exit):
      receive(
        .message(
          .notification(
            "exit", ["status": .int(exit.status), "output": exit.output.map(Value.string) ?? .null])))
      beginEnding(.success(Int32(exit.status)))
    }
  }

  // MARK: Requests

  private func admit(_ request: Incoming) {
    if let session, backlogs.hold(request, ifBusy: session.remotes) { return }
    perform(request)
  }

  private func perform(_ request: Incoming) {
    guard let method = Method(rawValue: request.method) else {
      let hint = request.method.suggestion(from: Method.allCases.map(\.rawValue))
      let cause = FacetError(.notFound, "unknown method \(request.method.quoted)\(hint)")
      return answer(request, with: .result(.failure(RPCError(.methodNotFound, cause))))
    }
    do {
      let params = try Params(request.params)
      guard let session else {
        try start(handles: method == .initialize ? Session.handles(in: params) : nil)
        return admit(request)
      }
      if method.needsChangesFirst { publishChanges(regardless: true) }
      switch try session.perform(method, params) {
      case .done(let response):
        if method.needsChangesFirst { write(response, to: request) } else { answer(request, with: response) }
      case .delivered(let feature, let task, let waits):
        if !session.remotes.isEmpty, let remote = session.remotes[feature] {
          backlogs.awaitAnswer(to: request, task: task, from: remote, feature: feature)
        } else {
          // The workspace's word of the change may still be on its way from another thread.
          session.subscriber(to: feature)?.isStale = true
          follow(method == .event ? .done : task, of: request, waits: waits)
        }
      }
    } catch {
      answer(request, with: .failure(error))
    }
  }

  private func start(handles: Set<String>?) throws(FacetError) {
    do {
      session = try Session(factory, handles: handles ?? [], inbox: inbox)
    } catch {
      beginEnding(.failure(error))
      throw FacetError(.failed, error.message)
    }
  }

  private func follow(_ task: EventTask, of request: Incoming, waits: Bool) {
    guard !task.isSettled else { return answer(request, withReplyOf: task) }
    unsettledCount += 1
    unsettled[unsettledCount] = (task, waits ? request : nil)
    task.whenSettled { [inbox, unsettledCount] in inbox.post(.settled(number: unsettledCount)) }
    if !waits { answer(request, withReplyOf: task) }
  }
}
