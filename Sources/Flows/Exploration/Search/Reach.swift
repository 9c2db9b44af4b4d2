/// How far an exploration got, and what it never got to. Its size is bounded.
package struct Reach {
  private static let screenLimit = 16_384
  private static let controlLimit = 2_000
  private static let listLimit = 20

  package internal(set) var steps = 0
  private(set) var runs = 0
  private var faults = 0
  private var answers = 0
  /// Only hashes that end in `screenBits` zeros are kept, and each stands for all that were not.
  private var screens: Set<Int> = []
  private var screenBits = 0
  private let actionCount: Int
  private var unreachedActions: [String]
  private var controls: [(id: Int, name: String)] = []
  private var isTapped: [Int: Bool] = [:]
  /// Of each rule and stub that has yet to be used, its text. Such a one is often misspelt.
  private var unappliedRules: [String?]
  private var unmatchedStubs: [String?]

  init(_ scenario: Scenario) {
    unappliedRules = scenario.flow.rules.map(\.text)
    unmatchedStubs = scenario.stubs.map(\.pattern.description)
    unreachedActions = scenario.actions.counted
    actionCount = unreachedActions.count
  }

  mutating func add(_ result: EpisodeResult) {
    let observations = result.observations
    runs += 1
    for answer in result.trail.lazy.flatMap(\.answers) {
      answers += 1
      if answer.fault != Fault() { faults += 1 }
      if case .stub(let index) = answer.source { unmatchedStubs[index] = nil }
    }
    for index in observations.rules { unappliedRules[index] = nil }
    screens.formUnion(observations.screens.filter { $0.trailingZeroBitCount >= screenBits })
    if screens.count > Self.screenLimit {
      screenBits += 1
      screens = screens.filter { $0.trailingZeroBitCount >= screenBits }
    }
    unreachedActions.removeAll(where: observations.actions.contains)
    for (id, name) in zip(observations.controls, observations.controlNames)
    where isTapped[id] == nil && controls.count < Self.controlLimit {
      isTapped[id] = false
      controls.append((id, name))
    }
    for id in observations.tappedControls where isTapped[id] != nil { isTapped[id] = true }
  }

  /// `2000 steps in 81 runs, 412 distinct screens`
  package var headline: String {
    let screens = (screenBits > 0 ? "about " : "") + (screens.count << screenBits).counting("distinct screen")
    return "\(steps.counting("step")) in \(runs.counting("run")), \(screens)"
  }

  var details: [String] {
    let untapped = controls.filter { isTapped[$0.id] == false }.map(\.name)
    let lines = [
      "actions: \(actionCount - unreachedActions.count) of \(actionCount) reached"
        + Self.listing(unreachedActions, as: "never reached"),
      "controls: \(controls.count - untapped.count) of the \(controls.count) that showed were tapped"
        + Self.listing(untapped.distinct, as: "never tapped"),
      "answers: \(answers), of which \(faults) came late, failed or stopped",
    ]
    return zip(lines, [actionCount, controls.count, answers]).filter { $1 > 0 }.map(\.0)
      + Self.shortfall(of: "rules", unused: unappliedRules, verb: "applied")
      + Self.shortfall(of: "stubs", unused: unmatchedStubs, verb: "matched")
  }

  /// A line, if any was not used.
  private static func shortfall(of noun: String, unused: [String?], verb: String) -> [String] {
    let names = unused.compactMap(\.self)
    let tally = "\(noun): \(unused.count - names.count) of \(unused.count) \(verb)"
    return names.isEmpty ? [] : [tally + listing(names, as: "never \(verb)")]
  }

  private static func listing(_ names: [String], as title: String) -> String {
    let more = names.count > listLimit ? [" and \(names.count - listLimit) more"] : []
    return names.isEmpty
      ? "" : "; \(title): " + names.prefix(listLimit).joined(separator: ", ") + more.joined()
  }
}

extension Int {
  /// `1 step`, `2 steps`
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
