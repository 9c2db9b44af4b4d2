import FacetProtocol

/// All that a recording says so far, and the file that is kept the same as it.
struct Recording {
  let mask: SecretMask
  var stubs = StubList()
  var steps = StepList()
  var finalChecks: FinalChecks
  /// Why it stopped before the run did.
  private(set) var problem: FacetError?
  /// Whether the input that is being acted on can have changed a secure field.
  private(set) var mayHaveNewSecret = false

  private var file: RecordingFile
  private var header: RecordingHeader
  private var hasHeaderChanged = false
  private var restored: Set<String> = []
  private var cast = Cast()
  private var time = Duration.zero
  private var checks: [RecordedStep]?
  private var isOver = false

  init(file: RecordingFile, header: RecordingHeader, mask: SecretMask) throws(FacetError) {
    (self.file, self.header, self.mask) = (file, header, mask)
    finalChecks = FinalChecks(altered: header.config.altered)
    hasHeaderChanged = true
    try flush()
  }

  /// Notes what a feature starts from. Only the first time counts, as after that it is what this run has saved.
  mutating func restore(_ savedName: String, from snapshot: Snapshot?) {
    let (feature, person) = Person.parts(ofSavedName: savedName)
    guard header.config.members["features"]?[feature] != nil, restored.insert(savedName).inserted,
      let snapshot
    else { return }
    header.saved.append((feature, person, snapshot))
    // The owner's are written once their secrets are known.
    if person != nil { hasHeaderChanged = true }
  }

  /// Makes the next step a viewer's. `sleepers` are those that there are now.
  mutating func turn(to member: Cast.Member, at mark: TrackingClock.Mark, sleepers: [Int]) {
    guard !isOver, let step = cast.turn(to: member) else { return }
    steps.propose(step, at: mark)
    steps.accept(sleepers: sleepers)
  }

  /// Says that the features have started. Saved state is written only now, as it may hold these secrets.
  mutating func begin(hiding secrets: [String]) {
    mask.add(typed: secrets)
    hasHeaderChanged = true
    write(upTo: time)
  }

  mutating func propose(_ entry: JournalEntry, isSecret: Bool, at mark: TrackingClock.Mark) {
    mayHaveNewSecret = isSecret
    guard !isOver else { return }
    if case .open(let instance, _) = entry, header.usedPlugins.insert(instance.plugin).inserted {
      hasHeaderChanged = true
    }
    if case .resize(let columns, let rows) = entry, header.size == nil {
      (header.size, hasHeaderChanged) = (RecordedStep.size(columns, rows), true)
      if let page = header.page { steps.begin(with: .step("page", .string(mask.masked(page)))) }
    } else {
      steps.propose(RecordedStep(entry, isSecret: isSecret, mask: mask), at: mark)
    }
    write(upTo: mark.time)
  }

  mutating func add(_ event: StubList.Event, to place: StubList.Place, at time: Duration) {
    guard !isOver else { return }
    var file = file
    do {
      try stubs.add(event, to: place, at: time, mask: mask) { bytes throws(FacetError) in
        try file.setAside(bytes)
      }
    } catch {
      stop(error)
    }
    self.file = file
  }

  /// Adds what a process plugin did. `sleepers` are as for an input.
  mutating func add(_ event: PluginEvent, of feature: String, at mark: TrackingClock.Mark, sleepers: [Int]) {
    guard !isOver else { return }
    if case .rendered(_, let view?) = event, case let secrets = view.secureTexts, !secrets.isEmpty {
      // The saved state may hold them.
      if mask.add(typed: secrets), !header.saved.isEmpty { hasHeaderChanged = true }
    }
    var file = file
    do {
      let step = try RecordedStep(event, of: feature, mask: mask) { data throws(FacetError) in
        try file.setAside(data: data)
      }
      self.file = file
      turn(to: .owner, at: mark, sleepers: sleepers)
      steps.propose(step, at: mark)
      steps.accept(sleepers: sleepers)
      write(upTo: mark.time)
    } catch {
      stop(error)
    }
  }

  /// Brings the file up to date, with time passing up to a moment.
  mutating func write(upTo moment: Duration) {
    guard !isOver else { return }
    time = max(time, moment)
    do { try flush() } catch { stop(error) }
  }

  mutating func end(with checks: [RecordedStep]) {
    self.checks = (cast.turn(to: .owner).map { [$0] } ?? []) + checks
    write(upTo: time)
    isOver = true
    file.close()
  }

  /// Leaves the file as it is, which is a flow that can be played.
  mutating func stop(_ reason: FacetError) {
    guard !exchange(&isOver, with: true) else { return }
    problem = reason
    file.close()
  }

  private mutating func flush() throws(FacetError) {
    let isHeadStale = [exchange(&hasHeaderChanged, with: false), exchange(&stubs.hasChanged, with: false)]
      .contains(true)
    let (mask, settled) = (mask, steps.takeSettled())
    let tail = steps.unsettled(upTo: time) + (checks ?? [finalChecks.provisional])
    try file.update(
      head: isHeadStale ? (header.lines(mask: mask) + stubs.lines + ["steps:"]).asLines : nil,
      adding: settled.flatMap { $0.lines(mask: mask) }.asLines,
      tail: tail.flatMap { $0.lines(mask: mask) }.asLines)
  }
}
