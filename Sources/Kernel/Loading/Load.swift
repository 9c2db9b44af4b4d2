/// Tells one run of a load from any other. The field that it fills holds it for as long as it wants the answer.
final class LoadTicket: Sendable {
  fileprivate let isWanted = Locked(true)
}

/// What a load tells its field.
enum LoadNews<Content: Sendable>: Sendable {
  case began, beganAgain
  case arrived(Content)
  case failed(FacetError)
  case cancelled

  fileprivate var step: LoadStep {
    switch self {
    case .began, .beganAgain: .loadBegan
    case .arrived: .loadEnded
    case .failed: .loadFailed
    case .cancelled: .loadCancelled
    }
  }
}

/// Work that fills a part of a state, and tells that part however it ends.
struct Load<State, Action: Sendable, Content: Sendable>: Sendable {
  /// Starting it cancels the last with this id.
  let id: EffectID
  let site: CallSite
  var pause = Duration.zero
  let retry: Retry
  var next: Action?
  let work: @Sendable (EffectContext<Action>) async throws -> Content
  /// Takes news, and returns false if it is of a load that is no longer wanted.
  let receive: @Sendable (inout State, LoadTicket, LoadNews<Content>) -> Bool

  var effect: Effect<Action> { Effect(.deferred { started(LoadTicket()).node }) }

  private func started(_ ticket: LoadTicket) -> Effect<Action> {
    let operation = EffectNode.Operation(name: "a load", site: site, farewell: edit(.cancelled, ticket)) {
      try? await run(ticket, from: $0)
    }
    // The field hears of this load before the end of the last, and so shows no gap between them.
    return .merge(
      Effect(.send(edit(.began, ticket))), Effect(.run(operation)).cancellable(id: id, cancelInFlight: true))
  }

  /// Throws only if it is cancelled.
  private func run(_ ticket: LoadTicket, from environment: EffectEnvironment) async throws {
    let context = EffectContext<Action>(environment)
    func tell(_ news: LoadNews<Content>) async throws {
      await context.send(edit: edit(news, ticket))
      guard ticket.isWanted.current, !Task.isCancelled else { throw CancellationError() }
    }
    if pause > .zero { try await environment.world.clock.sleep(until: environment.startTime + pause) }
    for failureCount in 1... {
      let content: Content
      do {
        content = try await work(context)
      } catch {
        try Task.checkCancellation()
        try await tell(.failed(FacetError(error)))
        guard let delay = retry.delay(error, failureCount) else { return }
        try await context.sleep(for: delay)
        try await tell(.beganAgain)
        continue
      }
      try await tell(.arrived(content))
      if let next { await context.send(next) }
      return
    }
  }

  private func edit(_ news: LoadNews<Content>, _ ticket: LoadTicket) -> StateEdit<State> {
    StateEdit(step: news.step) { [receive] state in
      if !receive(&state, ticket, news) { ticket.isWanted.withLock { $0 = false } }
    }
  }
}
