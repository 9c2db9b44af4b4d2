import FacetConfig

/// A path that a flow names and that no type vouches for, and what a run has shown of it so far.
package struct Mention {
  let path: StatePath
  let location: TextLocation?
  private let standings: [Standing]
  /// Whether the flow compares it with `null`, and so reckons with its absence.
  private let mayBeAbsent: Bool
  /// The most steps that have led anywhere.
  private var reached = 0
  /// The names that stood where the next step's was looked for, if it ever was.
  private var neighbours: Set<String>?

  /// Returns `nil` if every step is declared.
  init?(_ path: StatePath, standings: [Standing], mayBeAbsent: Bool, at location: TextLocation?) {
    guard standings.contains(where: { $0 != .declared }) else { return nil }
    (self.path, self.standings, self.mayBeAbsent, self.location) = (path, standings, mayBeAbsent, location)
  }

  var isFound: Bool { reached == path.steps.count }

  mutating func look(in whole: Value) {
    var (value, count) = (whole, 0)
    while count < path.steps.count, let next = path.steps[count].value(in: value) {
      (value, count) = (next, count + 1)
    }
    if count > reached { (reached, neighbours) = (count, nil) }
    guard count == reached, !isFound, !value.isNull, case .name = path.steps[count] else { return }
    neighbours = (neighbours ?? []).union(value.object?.map(\.key) ?? [])
  }

  /// Why its type has no place for it. A type that encodes itself may write more than it declares.
  var undeclared: String? {
    guard reached < standings.count, case .undeclared(let reason) = standings.last else { return nil }
    return reason
  }

  /// What is wrong with it, at the end of a run. Unless that `isWhole`, a name may be yet to turn up.
  func mistake(afterRun isWhole: Bool) -> String? {
    if let undeclared { return undeclared }
    guard let names = neighbours?.sorted(), reached < standings.count, standings[reached] != .declared,
      case .name(let name) = path.steps[reached]
    else { return nil }
    let absence = "there was no field \(name.quoted) at any step"
    if let meant = name.intended(among: names) { return "\(absence); did you mean \(meant.quoted)?" }
    return isWhole && standings[reached] == .untyped && !mayBeAbsent
      ? absence + name.suggestion(from: names) : nil
  }
}
