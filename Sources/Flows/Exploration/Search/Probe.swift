/// A run that is owed to a landmark once it has been found, such as one in which a new request fails.
struct Probe {
  enum Kind {
    /// The others of its landmark wait for it.
    case trimming(Trimming)
    case sweep(Errand.Sweep)
    case fillForm(FormFiller.Variation)
    /// On the way there, each list is first filtered and its last row chosen.
    case narrowed
    /// The way there is taken several times over, which fills a list or empties it.
    case rounds
    /// Before the last move, the way there is taken again without the move before that, as before an Undo that comes
    /// late. Each further time is with another row.
    case interruption(times: Int)
    case wait(Vigil.Trouble)
    /// Of several texts on the way there, the one so many from the last is changed.
    case variation(Int)
    /// The request goes wrong so, and the run goes on by chance.
    case fault(Fault)
    /// The request goes wrong so, and the deed with this index is done at once.
    case deed(Int, after: Fault)
    /// The request goes wrong so, and the last few moves are made again. The next answer may lack some rows.
    case again(moves: Int, after: Fault, then: Omission? = nil)
  }

  let fact: Fact
  let kind: Kind
  /// Those of a lower one come first, whenever their landmarks were found.
  let round: Int
  /// Its place among those of its landmark.
  let number: Int

  private static let failed = Fault(failure: Fault.plainFailure, keptItems: 0)
  private static let ofRequest: [Kind] = {
    func slow(_ omission: Omission? = nil) -> Fault { Fault(delay: Fault.delays.last, omission: omission) }
    let empty = Fault(omission: .all)
    let first: [Kind] = [
      .fault(failed), .again(moves: 1, after: slow(.last)), .again(moves: 2, after: slow(), then: .first),
      .fault(empty), .fault(slow()), .wait(.outage), .fault(Fault(omission: .allButFirst)),
      .again(moves: 3, after: slow(.all)), .again(moves: 1, after: slow(), then: .all),
      .fault(Fault(delay: Fault.delays.last, failure: ["error": "timedOut"], keptItems: 0)),
      .fault(Fault(keptItems: 0)), .again(moves: 1, after: failed), .again(moves: 2, after: failed),
    ]
    return first + (0..<10).flatMap { index in [slow(), empty, failed].map { .deed(index, after: $0) } }
  }()

  static func all(for fact: Fact) -> [Probe] {
    let kinds: [Kind] =
      switch fact.subject {
      case Fact.textField: Errand.Sweep.allCases.map(Kind.sweep)
      case Fact.form: (0..<50).map { .fillForm($0 % 10 == 0 ? .nothing : .edge($0 - $0 / 10 - 1)) }
      case Fact.action:
        [
          .narrowed, .wait(.lostRows), .interruption(times: 1), .rounds, .narrowed, .interruption(times: 4),
          .wait(.lostRows),
        ]
          + (0..<12).map { .variation($0 % 4) }
      case Fact.request: ofRequest
      default: []
      }
    // How many go in one round. A sweep takes ten times as many steps as any other, and most edges end at once.
    let share = [Fact.textField: 1, Fact.form: 10][fact.subject] ?? 3
    return kinds.enumerated().map {
      Probe(fact: fact, kind: $1, round: $0 / share + (share == 1 ? 1 : 0), number: $0)
    }
  }

  /// Its run, given a trail to its landmark.
  func episode(along trail: Trail, search: Episode.Search) -> Episode? {
    var (trail, search) = (trail, search)
    search.length = 6
    switch kind {
    case .trimming(let trimming): (search.trimming, search.length) = (trimming, Trimming.budget)
    case .variation(let back):
      let texts = trail.indices.filter { trail[$0].step.enteredText != nil }
      guard texts.count > 1, trail.last?.step["paste"] == nil else { return nil }
      (search.variedMove, search.length) = (texts[texts.count - 1 - back % texts.count], 1)
    case .sweep(let sweep):
      (search.errand, search.length) = (.sweep(sweep, opener: trail.dropFirst().last?.step), sweep.length)
    case .fillForm(let variation):
      (search.errand, search.length) = (.fillForm(variation), 48)
      if case .edge = variation { search.endsWithErrand = true }
    case .narrowed:
      guard trail.count > 2 else { return nil }
      (search.narrowsTrail, trail) = (true, trail.map(\.openingChosenRow))
    case .rounds:
      guard trail.count > 2 else { return nil }
      // The row that the way there names may have gone.
      let way =
        [Move(step: .rowPlaceholder(beforeLast: 0))] + trail.dropFirst().suffix(8).map(\.openingChosenRow)
      trail += repeatElement(way, count: 6).joined()
      search.length = 1
    case .interruption(let times):
      guard trail.count > 3, let last = trail.popLast() else { return nil }
      let way = Array(trail.dropFirst().dropLast().suffix(8))
      for time in 0..<times {
        var again = times == 1 ? way : way.map(\.openingChosenRow)
        if times > 1 {
          let opening = again.firstIndex { $0.step == .press("enter") } ?? 0
          again.insert(Move(step: .rowPlaceholder(beforeLast: time)), at: opening)
        }
        trail += repeatElement(Move(step: .homePlaceholder), count: 2) + again
      }
      trail.append(last)
      search.length = 1
    case .wait(let trouble):
      (search.errand, search.endsWithErrand) = (.wait(trouble), true)
      // An outage begins with the request itself, so that there is something to try again.
      if trouble == .outage, let (move, answer) = cutAtRequest(&trail) {
        trail[move].answers[answer].fault = Self.failed
      }
    case .fault(let fault):
      guard let (move, answer) = cutAtRequest(&trail) else { return nil }
      trail[move].answers[answer].fault = fault
    case .deed(let deed, let fault):
      guard let (move, answer) = cutAtRequest(&trail) else { return nil }
      trail[move].answers[answer].fault = fault
      trail.append(Move(step: .deedPlaceholder(deed)))
      search.length = 2
    case .again(let count, let fault, let omission):
      guard let (move, answer) = cutAtRequest(&trail), count <= move else { return nil }
      var again = Array(trail.suffix(count))
      again[count - 1].answers[answer].fault = Fault(omission: omission)
      trail[move].answers[answer].fault = fault
      trail += again
      search.length = 1
    }
    return Episode(trail: trail, search: search)
  }

  /// Ends a trail at the last move that made the landmark's request, and returns where its answer is.
  private func cutAtRequest(_ trail: inout Trail) -> (move: Int, answer: Int)? {
    guard let move = trail.lastIndex(where: { $0.answers.contains { $0.site == fact.value } }),
      let answer = trail[move].answers.lastIndex(where: { $0.site == fact.value })
    else { return nil }
    trail.removeSubrange((move + 1)...)
    return (move, answer)
  }
}

extension Move {
  /// With Enter in place of a double click, so that it opens whichever row has been chosen.
  fileprivate var openingChosenRow: Move {
    step["click"]?["count"] == 2 ? Move(step: .press("enter"), answers: answers) : self
  }
}
