/// The source behind something ``Polled``.
struct Poller<Asked: Polled>: Source {
  typealias State = PollReport<Asked.Findings>

  enum Action: Codable, Sendable {
    case refresh, tick
    case previewed(Asked.Findings)
    case polled(Asked.Findings, after: Asked.Findings)
  }

  let polled: Asked

  var initialState: State { State(findings: polled.initialFindings) }

  func start(_ state: State) -> Effect<Action> { .send(.refresh) }

  func subscriptions(_ state: State) -> [Subscription<Action>] {
    polled.interval.map { [.every($0, send: .tick)] } ?? []
  }

  func update(_ state: inout State, _ action: Action) -> Effect<Action> {
    switch action {
    case .refresh where state.progress.isRunning:
      // The poll in flight may have looked before whatever made the sender ask. It waits for that one and the next.
      state.progress.runsAgain = true
      return .sequence(.wait(for: "poll"), .wait(for: "poll"))
    case .tick where state.progress.isRunning:
      state.progress.skippedRuns += 1
      return .none
    case .refresh: return poll(&state, isRequested: true)
    case .tick: return poll(&state, isRequested: false)
    case .previewed(let findings):
      state.findings = findings
      return .none
    case .polled(let findings, let earlier):
      let runsAgain = exchange(&state, with: State(findings: findings)).progress.runsAgain
      let reaction = polled.react(to: findings, after: earlier).map(Self.absurd)
      return runsAgain ? .merge(reaction, poll(&state, isRequested: true)) : reaction
    }
  }

  private func poll(_ state: inout State, isRequested: Bool) -> Effect<Action> {
    state.progress.isRunning = true
    return Effect.run { [earlier = state.findings] context in
      let previewing = context.map(Action.previewed)
      let findings = await polled.poll(after: earlier, isRequested: isRequested, previewing)
      await context.send(.polled(findings, after: earlier))
    }
    .cancellable(id: "poll")
  }

  @Sendable private static func absurd(_ action: Never) -> Action {}
}
