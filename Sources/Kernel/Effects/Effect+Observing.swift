extension Effect {
  /// Sends an action for each element of a sequence, until it ends or the effect is cancelled.
  public static func observe<Elements: AsyncSequence & Sendable>(
    _ elements: Elements, file: StaticString = #fileID, line: Int = #line,
    send action: @escaping @Sendable (Elements.Element) -> Action
  ) -> Effect where Elements.Failure == Never {
    observation(at: CallSite(file, line)) { context in try? await context.forward(elements, as: action) }
  }

  /// Sends an action for each element of a sequence that can fail, and one for its failure.
  public static func observe<Elements: AsyncSequence & Sendable>(
    _ elements: Elements, file: StaticString = #fileID, line: Int = #line,
    send action: @escaping @Sendable (Elements.Element) -> Action,
    catch recover: @escaping @Sendable (FacetError) -> Action
  ) -> Effect {
    observation(at: CallSite(file, line)) { context in
      await context.attempt({ try await $0.forward(elements, as: action) }, catch: recover)
    }
  }

  /// Sends an action for each answer to a streaming request, and one for its failure.
  public static func observe<Observed: StreamRequest>(
    _ request: Observed, file: StaticString = #fileID, line: Int = #line,
    send action: @escaping @Sendable (Observed.Item) -> Action,
    catch recover: @escaping @Sendable (FacetError) -> Action
  ) -> Effect {
    observation(at: CallSite(file, line)) { context in
      await context.attempt({ try await $0.forward($0.stream(request), as: action) }, catch: recover)
    }
  }

  private static func observation(
    at site: CallSite, _ work: @escaping @Sendable (EffectContext<Action>) async -> Void
  ) -> Effect {
    Effect(
      .run(.init(name: "an observation", site: site, isOneShot: false) { await work(EffectContext($0)) }))
  }
}

extension EffectContext {
  fileprivate func forward<Elements: AsyncSequence>(
    _ elements: Elements, as action: (Elements.Element) -> Action
  ) async throws {
    for try await element in elements {
      try Task.checkCancellation()
      await send(action(element))
    }
  }
}
