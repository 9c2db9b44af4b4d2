import FacetScreen

/// Plays episodes, in a worker.
final class EpisodePlayer {
  private let scenario: Scenario
  private let watchers: [any UpdateWatcher]
  private let reader: FlowPartReader
  private let vocabulary: Vocabulary
  private let samples = AnswerSamples()

  init(_ scenario: Scenario, watchers: [any UpdateWatcher]) {
    (self.scenario, self.watchers) = (scenario, watchers)
    reader = FlowPartReader(for: scenario.flow)
    vocabulary = Vocabulary(scenario)
  }

  /// Returns false if it leaves work behind that would never end.
  func play(_ episode: Episode, emit: @escaping @Sendable (Episode.Event) -> Void) -> Bool {
    var random = SeededGenerator(seed: ~(episode.search?.seed ?? 0))
    let rates = random.pick(FaultRates.all)
    let world = ScriptedWorld(stubs: scenario.stubs, samples: samples, seed: random.next()) {
      emit(.answer($0))
    }
    if episode.search?.disturbsTrail == true { world.misbehave(at: rates) }
    let actions = ActionLog()
    var flow = scenario.flow
    flow.rules = flow.rules.filter { episode.rules?.contains($0.index) ?? true }
    var options = FlowDriver.Options()
    (options.makeStub, options.excusesHiddenText) = (world.makeStub, !episode.needsEveryStep)
    options.watchers = watchers + (episode.search == nil ? [] : [actions])
    options.limits.actions = episode.actionLimit ?? options.limits.actions
    reader.rewind()
    do {
      world.expect(episode.trail[0].answers)
      let driver = try FlowDriver(starting: flow, options: options)
      for move in episode.trail.dropFirst() {
        world.expect(move.answers)
        _ = try perform(
          resolve(move.step, in: driver), in: driver, isNeeded: episode.needsEveryStep, emit: emit)
      }
      if episode.isOpening { try driver.verifyNames(afterRun: false) }
      var observations = Observations()
      if let search = episode.search {
        world.misbehave(at: rates)
        observations = try go(on: search, in: driver, world: world, emit: emit)
        (observations.actions, observations.rules) = (actions.all, driver.appliedRules.sorted())
      }
      try driver.finish()
      driver.endCancelledWork()
      emit(.end(observations))
      return true
    } catch {
      emit(.failure(error.cause, message: error.diagnostic.message))
      return error.cause != .endless
    }
  }

  private func go(
    on search: Episode.Search, in driver: FlowDriver, world: ScriptedWorld, emit: (Episode.Event) -> Void
  )
    throws(FailureReport) -> Observations
  {
    // Restarts are too rare to meet every state, so each new place is asked whether one would fail.
    if search.turn == 0, driver.wouldLoseState {
      _ = try perform("restart", in: driver, isNeeded: false, emit: emit)
    }
    var chooser = MoveChooser(
      search, vocabulary: vocabulary, reader: reader, scenario: scenario)
    let focus = StateDigest.Focus(noisyFields: Set(search.noisyFields), words: Set(vocabulary.words))
    var (observer, inputs) = (
      Observer(stubs: scenario.stubs, focus: focus), driver.viewerScreen.availableInputs
    )
    observer.observe(driver, inputs: inputs, answerCount: world.answerCount, after: nil)
    for count in 0..<search.length {
      let (choice, step) = chooser.next(in: driver, inputs: inputs, turn: count == 0 ? search.turn : nil)
      guard try perform(step, in: driver, isNeeded: false, emit: emit) else { continue }
      inputs = driver.viewerScreen.availableInputs
      observer.observe(driver, inputs: inputs, answerCount: world.answerCount, after: choice)
    }
    return observer.observations
  }

  /// Turns a placeholder into the step that it stands for on this screen.
  private func resolve(_ step: Value, in driver: FlowDriver) -> Value {
    guard let index = step.placeholderIndex ?? step.labelIndex else { return step }
    let inputs = driver.viewerScreen.availableInputs
    let taps = inputs.targets.map(\.target).filter { $0.isEnabled && $0.takesTaps }.map {
      inputs.step(tapping: $0)
    }
    let steps =
      step.labelIndex == nil
      ? taps + inputs.keys.map { .press(.string($0.description)) } : taps.filter { $0["tap"]?.string != nil }
    return steps.dropFirst(index).first ?? .null
  }

  /// Returns whether the step could be done.
  private func perform(_ written: Value, in driver: FlowDriver, isNeeded: Bool, emit: (Episode.Event) -> Void)
    throws(FailureReport) -> Bool
  {
    guard let step = try? reader.step(written) else { return false }
    emit(.step(written))
    if isNeeded {
      try driver.perform(step)
    } else if try !driver.attempt(step) {
      emit(.refusal)
      return false
    }
    return true
  }
}
