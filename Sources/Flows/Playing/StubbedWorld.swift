import FacetKernel
import FacetProtocol

/// Answers a flow's requests from its stubs, and remembers them. It outlasts a restart.
final class StubbedWorld: Sendable {
  private struct State {
    var requests: [MadeRequest] = []
    /// How often each stub has answered.
    var uses: [Int: Int] = [:]
    /// When the answer to each request in flight is due, by its place in `requests`.
    var endings: [Int: Duration] = [:]
    /// The places of the requests that failed or were cancelled.
    var unsuccessful: Set<Int> = []
    var failure: StepFailure?
  }

  private let stubs: [Stub]
  private let live: Set<String>
  private let builtIn: Handlers
  private let fake: Handlers
  private let isLenient: Bool
  private let clock: VirtualClock
  private let makeStub: FlowDriver.StubMaker?
  private let state = Locked(State())

  init(_ flow: Flow, clock: VirtualClock, makeStub: FlowDriver.StubMaker?) {
    self.makeStub = makeStub
    (stubs, live, fake, isLenient) = (flow.stubs, flow.live, flow.makeFake(), flow.isLenient)
    self.clock = clock
    var builtIn = Handlers.storage(MemoryStorage(flow.storage))
    builtIn.register(HostApp.Copy.self) { _, _ in Done() }
    builtIn.register(HostApp.Open.self) { request, _ in
      _ = try request.checkedURL()
      return Done()
    }
    self.builtIn = builtIn.merging(.location(flow.factory.configuration.location))
  }

  /// Every request so far, oldest first.
  var requests: [MadeRequest] { state.withLock { $0.requests } }

  var pendingRequests: [(request: MadeRequest, wait: Duration)] {
    let now = clock.elapsed
    return state.withLock { state in state.endings.sorted(by: <).map { (state.requests[$0], $1 - now) } }
  }

  /// Whether the request with this place in ``requests`` has failed, or was cancelled.
  func wasUnsuccessful(at place: Int) -> Bool { state.withLock { $0.unsuccessful.contains(place) } }

  /// The first request that no stub answered, or that one answered with what does not fit, or the first fault.
  var failure: StepFailure? { state.withLock { $0.failure } }

  /// What the user copies from a control is checked as if the feature had asked.
  func noteCopy(of text: String, in feature: String) {
    let request = MadeRequest(copying: text, in: feature)
    state.withLock { $0.requests.append(request) }
  }

  func noteMistake(_ message: String) {
    state.withLock { $0.failure = $0.failure ?? StepFailure(message, cause: .mistake) }
  }

  func note(_ fault: PluginFault) {
    let stderr = fault.errorLines.isEmpty ? [] : ["stderr:"] + fault.errorLines.map { "  " + $0 }
    let failure = StepFailure(
      "the plugin of \(fault.feature.quoted) \(fault.reason)", details: fault.details + stderr,
      cause: .plugin(feature: fault.feature))
    state.withLock { $0.failure = $0.failure ?? failure }
  }

  func intercept(_ call: Call, next: Responder) async throws -> Answer {
    let request = try MadeRequest(call)
    let index = stubs.firstIndex { $0.pattern.matches(request) }
    let (place, turn) = state.withLock { state in
      state.endings[state.requests.count] = clock.elapsed
      state.requests.append(request)
      return (
        state.requests.count - 1,
        index.map { exchange(&state.uses[$0], with: (state.uses[$0] ?? 0) + 1) ?? 0 }
      )
    }
    var hasSucceeded = false
    defer {
      state.withLock { state in
        state.endings[place] = nil
        if !hasSucceeded { state.unsuccessful.insert(place) }
      }
    }
    let answer = try await answer(call, request, place: place, stub: index, turn: turn, next: next)
    hasSucceeded = !answer.reportsFailure(of: call)
    return answer
  }

  private func answer(
    _ call: Call, _ request: MadeRequest, place: Int, stub index: Int?, turn: Int?, next: Responder
  ) async throws -> Answer {
    let needsStub = !builtIn.handles(call) && !call.isForChrome
    if let stub = try index.map({ stubs[$0] }) ?? makeStub?(call, request, needsStub) {
      let reply = stub.replies[min(turn ?? 0, stub.replies.count - 1)].adapted(to: call)
      let isNew = turn.map { $0 < stub.replies.count } ?? false
      if let mismatch = Self.mismatch(in: reply, for: call) ?? (isNew ? Self.slip(in: reply, for: call) : nil)
      {
        throw fail(StepFailure("the stub on line \(stub.line) cannot answer \(request): \(mismatch)"))
      }
      let ending = clock.elapsed + reply.duration
      state.withLock { $0.endings[place] = ending }
      if case .fake = reply.ending, !fake.handles(call) {
        throw fail(StepFailure("the stub on line \(stub.line) cannot answer \(request): no fake handles it"))
      }
      return try await play(reply, to: call)
    }
    if fake.handles(call), !live.contains(call.capability) { return try await fake.respond(to: call) }
    if builtIn.handles(call) { return try await builtIn.respond(to: call) }
    if live.contains(call.capability) || call.isForChrome { return try await next(call) }
    if isLenient { throw FacetError(.unavailable, "no stub answers this request") }
    throw fail(unanswered(request, isStream: call.sink != nil))
  }

  private func play(_ reply: Stub.Reply, to call: Call) async throws -> Answer {
    let start = clock.elapsed
    for (time, item) in reply.items {
      try await clock.sleep(until: start + time)
      try await call.sink?.emit(Answer(item))
    }
    var faked: Result<Answer, any Error>?
    if case .fake = reply.ending, call.sink == nil {
      do { faked = .success(try await fake.respond(to: call)) } catch { faked = .failure(error) }
    }
    try await clock.sleep(until: start + reply.duration)
    switch reply.ending {
    case .result(let value): return Answer(value ?? .null)
    case .error(let error): throw error
    case .never: return try await Promise<Answer>().value
    case .fake: if let faked { return try faked.get() } else { return try await fake.respond(to: call) }
    }
  }

  private func fail(_ failure: StepFailure) -> FacetError {
    let failure = StepFailure(failure.message, details: failure.details, cause: .stub)
    state.withLock { $0.failure = $0.failure ?? failure }
    return FacetError(.unavailable, "no stub answers this request")
  }

  private func unanswered(_ request: MadeRequest, isStream: Bool) -> StepFailure {
    let subject = request.subject
    let match = subject.map { ", match: {\($0.key): \($0.value.json.abridged)}" } ?? ""
    let stub =
      request.capability == HTTP.capability
      ? "http: \(subject?.value.json.abridged ?? ""), body: …"
      : "capability: \(request.capability), operation: \(request.operation)\(match), "
        + (isStream ? "items: […]" : "result: …")
    let near = stubs.filter { $0.pattern.capability == request.capability }.prefix(5)
    return StepFailure(
      "no stub answers \(request)",
      details: ["add a stub such as {\(stub)}, or 'live: [\(request.capability)]'"]
        + near.map { "the stub on line \($0.line) is for \($0.pattern)" })
  }

  /// Decoding ignores a misspelt field, and takes the default for the one that was meant.
  private static func slip(in reply: Stub.Reply, for call: Call) -> String? {
    func slip<Asked: Request>(_ request: Asked) -> String? {
      guard case .result(let value?) = reply.ending else { return nil }
      return Schema(of: Asked.Response.self).slip(in: value)
    }
    func slip<Asked: StreamRequest>(stream: Asked) -> String? {
      Schema.array(Schema(of: Asked.Item.self)).slip(in: .array(reply.items.map(\.value)))
    }
    if call.sink != nil, let stream = call.request as? any StreamRequest { return slip(stream: stream) }
    return (call.request as? any Request).flatMap { slip($0) }
  }

  /// Left to the feature, an answer of the wrong form would pass for a request that had failed.
  private static func mismatch(in reply: Stub.Reply, for call: Call) -> String? {
    func check<Asked: Request>(_ request: Asked) throws(FacetError) {
      guard reply.items.isEmpty else { throw FacetError(.invalid, "it has one answer, so write 'result'") }
      guard case .result(let value) = reply.ending else { return }
      guard let value else {
        if (try? Value.null.decoded(as: Asked.Response.self)) != nil { return }
        throw FacetError(.invalid, "it needs a 'result'")
      }
      _ = try value.decoded(as: Asked.Response.self)
    }
    func check<Asked: StreamRequest>(stream: Asked) throws(FacetError) {
      if case .result(.some) = reply.ending { throw FacetError(.invalid, "it is a stream, so write 'items'") }
      for item in reply.items { _ = try item.value.decoded(as: Asked.Item.self) }
    }
    do {
      if call.sink == nil, let request = call.request as? any Request { try check(request) }
      if call.sink != nil, let stream = call.request as? any StreamRequest { try check(stream: stream) }
      return nil
    } catch {
      return error.message
    }
  }
}

extension Answer {
  /// A server and a program tell of a failure in an ordinary answer.
  fileprivate func reportsFailure(of call: Call) -> Bool {
    guard call.request is HTTP || call.request is Program, let status = (try? value)?["status"]?.int else {
      return false
    }
    return call.request is HTTP ? status >= 400 : status != 0
  }
}

extension Call {
  /// Whether it asks to exit, to move the focus or to notify, which a flow really does.
  package var isForChrome: Bool {
    request is HostApp.Exit || request is HostApp.Focus || request is HostApp.Notify
  }
}
