import FacetScreen

/// Plays episodes, in a worker.
final class EpisodePlayer {
  private let scenario: Scenario
  private let watchers: [any UpdateWatcher]
  private let reader: FlowPartReader
  private let vocabulary: Vocabulary
  private let samples: AnswerSamples
  /// Reading a step costs a good part of playing it, and most come again and again.
  private var readSteps: [Value: Step] = [:]

  init(_ scenario: Scenario, watchers: [any UpdateWatcher]) {
    (self.scenario, self.watchers) = (scenario, watchers)
    reader = FlowPartReader(for: scenario.flow)
    vocabulary = Vocabulary(scenario)
    samples = AnswerSamples(fake: scenario.flow.makeFake())
  }

  /// Returns false if it leaves work behind that would never end.
  func play(_ episode: Episode, emit: @escaping @Sendable (Episode.Event) -> Void) -> Bool {
    guard let search = episode.search, let trimming = search.trimming else { return run(episode, emit: emit) }
    var (trial, isClean) = (episode, true)
    trial.search?.length = 0
    let shortened = trimming.shorten(episode.trail, within: search.length) { trail in
      let events = Locked<[Episode.Event]>([])
      trial.trail = trail
      isClean = run(trial) { event in
        events.withLock { $0.append(event) }
        if case .end = event { emit(.anew) } else { emit(event) }
      }
      let result = EpisodeResult(of: events.withLock { $0 })
      return result.failure == nil ? result : nil
    }
    guard let shortened else { return isClean }
    trial.trail = shortened.trail
    return run(trial) { event in
      guard case .end(var observations) = event else { return emit(event) }
      observations.spareSteps = max(search.length - shortened.steps, 0)
      emit(.end(observations))
    }
  }

  private func run(_ episode: Episode, emit: @escaping @Sendable (Episode.Event) -> Void) -> Bool {
    var random = SeededGenerator(seed: ~(episode.search?.seed ?? 0))
    let rates = random.pick(FaultRates.all)
    let actions = ActionLog(trees: scenario.actions.trees)
    let world = ScriptedWorld(
      stubs: scenario.stubs, samples: samples, actions: actions, isTame: episode.isTame, seed: random.next()
    ) { emit(.answer($0)) }
    if episode.search?.disturbsTrail == true { world.misbehave(at: rates) }
    var flow = scenario.flow
    flow.rules = flow.rules.filter { episode.rules?.contains($0.index) ?? true }
    flow.hazards = episode.hazards ?? flow.hazards
    var options = FlowDriver.Options()
    (options.makeStub, options.excusesHiddenText) = (world.makeStub, !episode.needsEveryStep)
    options.watchers = watchers + [actions]
    options.limits.actions = episode.actionLimit ?? options.limits.actions
    reader.rewind()
    do {
      world.expect(episode.trail[0].answers)
      let driver = try FlowDriver(starting: flow, options: options)
      var usedFilters: Set<Int> = []
      let home = episode.trail.contains { $0.step == .homePlaceholder } ? Home(of: driver) : nil
      for (index, move) in episode.trail.enumerated().dropFirst() {
        if episode.search?.narrowsTrail == true {
          world.expect([])
          try goToLastFilteredRow(in: driver, usedFilters: &usedFilters, using: &random, emit: emit)
        }
        world.expect(move.answers)
        let step =
          index == episode.search?.variedMove
          ? vocabulary.varying(move.step, on: driver.viewerScreen.grid, using: &random)
          : resolve(move.step, in: driver, home: home)
        _ = try perform(step, in: driver, isNeeded: episode.needsEveryStep, emit: emit)
      }
      if episode.isOpening { try driver.verifyNames(afterRun: false) }
      var observations = Observations()
      if let search = episode.search {
        // An errand is about its texts, which failures would only keep from mattering.
        if search.errand == nil { world.misbehave(at: rates) }
        if case .wait(let trouble) = search.errand { world.misbehave(at: trouble.rates) }
        observations = try go(on: search, in: driver, world: world, actions: actions, emit: emit)
        let jobs = driver.viewer.workspace.jobs.recent.map { "\($0.feature).\($0.action.name)" }
        (observations.actions, observations.rules) = (actions.all + jobs, driver.appliedRules.sorted())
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
    on search: Episode.Search, in driver: FlowDriver, world: ScriptedWorld, actions: ActionLog,
    emit: (Episode.Event) -> Void
  ) throws(FailureReport) -> Observations {
    // Restarts are too rare to meet every state, so each new place is asked whether one would fail.
    if search.isFirstVisit, driver.wouldLoseState {
      _ = try perform("restart", in: driver, isNeeded: false, emit: emit)
    }
    var chooser = MoveChooser(search, vocabulary: vocabulary, reader: reader, scenario: scenario)
    let focus = StateDigest.Focus(noisyFields: Set(search.noisyFields), words: Set(vocabulary.words))
    var observer = Observer(stubs: scenario.stubs, focus: focus, world: world, actions: actions)
    var inputs = driver.viewerScreen.availableInputs
    observer.observe(driver, inputs: inputs, after: nil)
    func take(_ step: Value, as choice: MoveOption) throws(FailureReport) -> Bool {
      guard try perform(step, in: driver, isNeeded: false, emit: emit) else { return false }
      inputs = driver.viewerScreen.availableInputs
      observer.observe(driver, inputs: inputs, after: choice)
      return observer.hasMoved
    }
    var spareSteps = search.length
    for count in 0..<search.length where chooser.isInRoutine || !search.endsWithErrand {
      spareSteps -= 1
      let (choice, step) = chooser.next(in: driver, inputs: inputs, turn: count == 0 ? search.turn : nil)
      if try !take(step, as: choice) { chooser.noteUseless(choice) }
    }
    // What a late answer does shows only once it has come, and an endless load only after a wait.
    if let wait = driver.pendingRequests.map(\.wait).max(), wait > .zero {
      _ = try take(.advance(by: min(wait, .seconds(60)).roundedUp), as: .advance)
    }
    if let wait = driver.hazards.timeToEndlessLoad {
      _ = try take(.advance(by: wait.roundedUp), as: .advance)
    }
    if driver.wouldLoseState { _ = try take("restart", as: .restart) }
    var observations = observer.observations
    observations.spareSteps = spareSteps
    return observations
  }

  /// It does nothing on a screen with no list and field. A field that is among `usedFilters` keeps its text.
  private func goToLastFilteredRow(
    in driver: FlowDriver, usedFilters: inout Set<Int>, using random: inout SeededGenerator,
    emit: (Episode.Event) -> Void
  ) throws(FailureReport) {
    var inputs: AvailableInputs { driver.viewerScreen.availableInputs }
    if let filter = inputs.likelyFilter, usedFilters.insert(filter.id(in: nil)).inserted {
      var trial = LastRowTrial(vocabulary: vocabulary, acts: false)
      while case let steps = trial.nextSteps(in: driver, inputs: inputs, using: &random), !steps.isEmpty {
        for step in steps { _ = try perform(step, in: driver, isNeeded: false, emit: emit) }
      }
    } else if inputs.textFields.contains(where: { usedFilters.contains($0.id(in: nil)) }),
      let tap = inputs.tapOnLastRow
    {
      _ = try perform(tap, in: driver, isNeeded: false, emit: emit)
    }
  }

  /// Turns a placeholder into the step that it stands for on this screen.
  private func resolve(_ step: Value, in driver: FlowDriver, home: Home?) -> Value {
    if step == .homePlaceholder { return home?.nextStep(in: driver) ?? .null }
    if let count = step.rowsBeforeLast {
      return driver.viewerScreen.availableInputs.tapOnRow(beforeLast: count) ?? .null
    }
    if let index = step.deedIndex {
      return driver.viewerScreen.availableInputs.deeds.dropFirst(index).first ?? .null
    }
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
    guard let step = readSteps[written] ?? (try? reader.step(written)) else { return false }
    // Reading any other may teach the reader of a feature or a person.
    if case .gesture = step.kind, readSteps.count < 4_096 { readSteps[written] = step }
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
