extension Effect {
  /// Names the effect, so that ``cancel(id:)`` can end it. Actions that it sends after that are dropped.
  ///
  /// - Parameters:
  ///   - id: The name. It means something only to this model, in this store.
  ///   - cancelInFlight: Whether to first cancel the effects that already run under that name.
  public func cancellable(id: EffectID, cancelInFlight: Bool = false) -> Effect {
    let named = node.map { Effect(.cancellable(id), [$0]) } ?? .none
    return cancelInFlight ? .merge(.cancel(id: id), named) : named
  }

  /// Cancels this model's effects with the given name, debounced and throttled ones too.
  public static func cancel(id: EffectID) -> Effect { Effect(.cancel(id)) }

  /// Lasts until the effects that now run under the given name have ended, so that a sender can wait for work
  /// that an earlier action began.
  static func wait(for id: EffectID) -> Effect { Effect(.wait(id)) }

  /// Delays an effect until no other with the same id has been started for `interval`.
  /// A newer one also cancels an older one that is already running.
  ///
  ///     case .queryChanged(let text):
  ///       return search(text).debounce(id: "search", for: .milliseconds(300))
  public func debounce(
    id: EffectID, for interval: Duration, file: StaticString = #fileID, line: Int = #line
  ) -> Effect {
    let pause = EffectNode.Operation(name: "a debounce", site: CallSite(file, line)) { environment in
      try? await environment.world.clock.sleep(until: environment.startTime + interval)
    }
    return Effect.sequence(Effect(.run(pause)), self).cancellable(id: id, cancelInFlight: true)
  }

  /// Lets at most one effect with the same id start in each `interval`. The first starts at once.
  ///
  /// - Parameters:
  ///   - id: The name that the throttled effects share.
  ///   - interval: The least time between two starts.
  ///   - keepsLatest: Whether the last effect that came too soon starts when the interval ends, or is dropped.
  public func throttle(id: EffectID, for interval: Duration, keepsLatest: Bool = true) -> Effect {
    node.map { Effect(.throttle(id, interval, keepsLatest: keepsLatest), [$0]) } ?? .none
  }
}
