/// A feature that asks a source again and again, and shows its answers: all of `command` and `http` but the source.
public protocol MonitorFeature: Feature
where State == MonitorState, Action == MonitorAction, ViewState == MonitorState {
  /// What to make of the answers.
  var options: MonitorOptions { get }

  /// Asks the source once.
  func reply(to poll: Poll, _ context: EffectContext<MonitorAction>) async throws -> SourceReply
}

/// All that can happen to a ``MonitorFeature``.
public enum MonitorAction: Codable, Sendable {
  case refresh, find, sort, reverse
  case filter(text: String)
  case select(key: String)

  case tick, filterAccepted, filterCancelled
  case selected(position: Int?)
  case resized(MonitorState.Room)
  case polled(Opaque<PollResult>)
  case arranged(Opaque<Listing>)
}

extension MonitorFeature {
  /// Nothing has been asked.
  public var initialState: MonitorState { MonitorState() }

  /// An alert that has been raised is not raised again.
  public func stateAfterRestart(from state: MonitorState) -> MonitorState? {
    MonitorState(badRuns: state.badRuns)
  }

  /// Asks at once.
  public func start(_ state: MonitorState) -> Effect<MonitorAction> { .send(.refresh) }

  /// Asks again on the interval.
  public func subscriptions(_ state: MonitorState) -> [Subscription<MonitorAction>] {
    options.every.map { [.every($0, send: .tick)] } ?? []
  }

  /// Polls never overlap.
  public func update(_ state: inout MonitorState, _ action: MonitorAction) -> Effect<MonitorAction> {
    switch action {
    case .refresh:
      guard state.isRunning else { return run(&state, heedsPauses: false) }
      // The run in flight may have looked before whatever made the user ask.
      state.runsAgain = true
    case .tick where state.isRunning: state.skippedRuns += 1
    case .tick: return run(&state)
    case .resized(let room):
      guard case let old = exchange(&state.room, with: room), old != room else { break }
      // What is running, or is shown, was made for a size that was only assumed.
      if old == nil { return run(&state) }
      return .send(.refresh).debounce(id: "resize", for: .milliseconds(200))
    case .polled(let result):
      guard let result = result.value else { break }
      let effects = [state.take(result, options), state.noteHealth(result.troubles, options)]
      (state.isRunning, state.skippedRuns) = (false, 0)
      return .merge(effects + (state.runsAgain ? [run(&state, heedsPauses: false)] : []))

    case .find: state.isEditingFilter = state.listing.value != nil
    case .filterAccepted: state.isEditingFilter = false
    case .filterCancelled:
      state.isEditingFilter = false
      return update(&state, .filter(text: ""))
    case .filter(let text):
      state.filter = text
      return state.rearrange()
    case .sort, .reverse:
      if case .sort = action { state.sortByNextColumn() } else { state.reverseSort() }
      return state.rearrange()
    case .selected(let position): state.select(position: position ?? 0)
    case .select(let key): state.select(key: key)
    case .arranged(let listing): if let listing = listing.value { state.show(listing) }
    }
    return .none
  }

  /// The content, above what is wrong with it.
  public func view(_ state: MonitorState, send: Send<MonitorAction>) -> some View {
    MonitorView(state: state, options: options, send: send)
  }

  /// The answer is read in the effect, so that no key or frame waits for a large one.
  private func run(_ state: inout MonitorState, heedsPauses: Bool = true) -> Effect<MonitorAction> {
    (state.isRunning, state.runsAgain) = (true, false)
    let poll = Poll(
      room: options.paneSize ? state.room ?? .assumed : nil,
      pauses: heedsPauses ? state.pauses?.value ?? [:] : [:])
    return Effect.run { [unit = state.unit, keepsContent = state.hasSucceeded] context in
      let reply: SourceReply
      do {
        reply = try await self.reply(to: poll, context)
      } catch {
        reply = SourceReply(failure: FacetError(error).message)
      }
      guard !Task.isCancelled else { return }
      let reader = ContentReader(options: options, secrets: context.secrets, earlierUnit: unit)
      await context.send(
        .polled(Opaque(PollResult(reply, reader: reader, keepsContent: keepsContent, at: context.now))))
    }
    .cancellable(id: "poll", cancelInFlight: true)
  }
}
