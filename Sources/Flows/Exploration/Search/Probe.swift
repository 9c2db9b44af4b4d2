/// A run that is owed to a landmark once it has been found, such as one in which a new request fails.
struct Probe {
  enum Kind {
    /// A shorter way there is tried, which every later run would gain by.
    case shortcut
    case sweep(Errand.Sweep)
    case fillForm
    /// Of several texts on the way there, the one so many from the last is changed.
    case variation(Int)
    /// The request goes wrong so, and the run goes on by chance.
    case fault(Fault)
    /// The request is slow, and the last few moves are made again. Either its answer or the next lacks some rows.
    case race(moves: Int, first: Omission?, second: Omission?)
  }

  let fact: Fact
  let kind: Kind
  /// Those of a lower one come first, whenever their landmarks were found.
  let round: Int

  static func all(for fact: Fact) -> [Probe] {
    let kinds: [Kind] =
      switch fact.subject {
      case Fact.textField: Errand.Sweep.allCases.map(Kind.sweep)
      case Fact.form: Array(repeating: .fillForm, count: 4)
      case Fact.action: (0..<12).map { .variation($0 % 4) }
      case Fact.request:
        [
          .fault(Fault(failure: Fault.plainFailure, keptItems: 0)),
          .race(moves: 1, first: .last, second: nil),
          .race(moves: 2, first: nil, second: .first), .fault(Fault(omission: .all)),
          .fault(Fault(delay: Fault.delays.last)), .fault(Fault(omission: .allButFirst)),
          .race(moves: 3, first: .all, second: nil), .race(moves: 1, first: nil, second: .all),
          .fault(Fault(delay: Fault.delays.last, failure: ["error": "timedOut"], keptItems: 0)),
          .fault(Fault(keptItems: 0)),
        ]
      default: []
      }
    // A sweep takes ten times as many steps as any other.
    let share = fact.subject == Fact.textField ? 1 : 3
    return (fact.isLandmark ? [Probe(fact: fact, kind: .shortcut, round: -1)] : [])
      + kinds.enumerated().map { Probe(fact: fact, kind: $1, round: $0 / share + (share == 1 ? 1 : 0)) }
  }

  /// Its run, given a trail to its landmark.
  func episode(along trail: Trail, search: Episode.Search) -> Episode? {
    var (trail, search) = (trail, search)
    search.length = 6
    if case .shortcut = kind { return Episode(trail: trail, search: search) }
    if case .variation(let back) = kind {
      let texts = trail.indices.filter { trail[$0].step.enteredText != nil }
      guard texts.count > 1, trail.last?.step["paste"] == nil else { return nil }
      (search.variedMove, search.length) = (texts[texts.count - 1 - back % texts.count], 1)
      return Episode(trail: trail, search: search)
    }
    if case .sweep(let sweep) = kind {
      (search.errand, search.length) = (.sweep(sweep, opener: trail.dropFirst().last?.step), sweep.length)
      return Episode(trail: trail, search: search)
    }
    if case .fillForm = kind {
      (search.errand, search.length) = (.fillForm, 48)
      return Episode(trail: trail, search: search)
    }
    guard let move = trail.lastIndex(where: { $0.answers.contains { $0.site == fact.value } }),
      let index = trail[move].answers.lastIndex(where: { $0.site == fact.value })
    else { return nil }
    trail.removeSubrange((move + 1)...)
    if case .fault(let fault) = kind { trail[move].answers[index].fault = fault }
    if case .race(let count, let first, let second) = kind {
      guard count <= move else { return nil }
      var again = Array(trail.suffix(count))
      again[count - 1].answers[index].fault = Fault(omission: second)
      trail[move].answers[index].fault = Fault(delay: Fault.delays.last, omission: first)
      trail += again
      search.length = 1
    }
    return Episode(trail: trail, search: search)
  }
}
