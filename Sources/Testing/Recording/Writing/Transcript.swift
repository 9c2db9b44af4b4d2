import FacetHeadless

/// All that a recording says so far, and the file that is kept the same as it.
struct Transcript {
  var mask: Mask
  var stubs = StubList()
  var script = Script()
  var closing: Closing
  /// Why it stopped before the run did.
  private(set) var problem: FacetError?
  /// Whether the input that is being acted on can have changed a secure field.
  private(set) var mayHaveNewSecret = false

  private var file: RecordingFile
  private var opening: Opening
  private var hasOpeningChanged = false
  private var time = Duration.zero
  private var checks: [Line]?
  private var isOver = false

  init(file: RecordingFile, opening: Opening, mask: Mask) throws(FacetError) {
    (self.file, self.opening, self.mask) = (file, opening, mask)
    closing = Closing(altered: opening.config.altered)
    hasOpeningChanged = true
    try flush()
  }

  mutating func restore(_ feature: String, from snapshot: Snapshot) {
    guard opening.config.members["features"]?[feature] != nil,
      !opening.saved.contains(where: { $0.feature == feature })
    else { return }
    opening.saved.append((feature, snapshot))
  }

  /// Says that the features have started. Saved state is written only now, as it may hold these secrets.
  mutating func begin(hiding secrets: [String]) {
    mask.add(typed: secrets)
    hasOpeningChanged = true
    write(upTo: time)
  }

  mutating func propose(_ entry: JournalEntry, isSecret: Bool, at mark: WatchedClock.Mark) {
    mayHaveNewSecret = isSecret
    guard !isOver else { return }
    if case .open(_, _, let secrets) = entry { mask.add(configured: secrets) }
    if case .resize(let columns, let rows) = entry, opening.size == nil {
      (opening.size, hasOpeningChanged) = (Line.size(columns, rows), true)
      if let page = opening.page { script.begin(with: .step("page", .string(mask.masked(page)))) }
    } else {
      script.propose(Line(entry, isSecret: isSecret, mask: mask), at: mark)
    }
    write(upTo: mark.time)
  }

  mutating func add(_ news: StubList.News, to place: StubList.Place, at time: Duration) {
    guard !isOver else { return }
    var file = file
    do {
      try stubs.add(news, to: place, at: time, mask: mask) { bytes throws(FacetError) in
        try file.setAside(bytes)
      }
    } catch {
      stop(error)
    }
    self.file = file
  }

  /// Brings the file up to date, with time passing up to a moment.
  mutating func write(upTo moment: Duration) {
    guard !isOver else { return }
    time = max(time, moment)
    do { try flush() } catch { stop(error) }
  }

  mutating func end(with checks: [Line]) {
    self.checks = checks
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
    let isHeadStale = [exchange(&hasOpeningChanged, with: false), exchange(&stubs.hasChanged, with: false)]
      .contains(true)
    let (mask, settled) = (mask, script.takeSettled())
    let tail = script.unsettled(upTo: time) + (checks ?? [closing.provisional])
    try file.update(
      head: isHeadStale ? (opening.lines(mask: mask) + stubs.lines + ["steps:"]).asLines : nil,
      adding: settled.flatMap { $0.lines(mask: mask) }.asLines,
      tail: tail.flatMap { $0.lines(mask: mask) }.asLines)
  }
}
