import FacetScreen

/// Narrows a list if a field may filter it, goes to its last row, and does something there. Indices go wrong at that
/// row, and the three steps would seldom meet by chance.
struct LastRowTrial: Routine {
  private enum Stage { case narrowing, waiting, choosing, acting, over }

  private let vocabulary: Vocabulary
  private let end: [Value]?
  private var stage = Stage.narrowing

  /// `end` is what it does at the last row, if not something by chance.
  init(vocabulary: Vocabulary, end: [Value]? = nil) { (self.vocabulary, self.end) = (vocabulary, end) }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    if stage == .narrowing {
      stage = .waiting
      if let field = inputs.likelyFilter, let list = inputs.listOfSeveral,
        let text = vocabulary.text(narrowing: list.children, using: &random)
      {
        return inputs.steps(entering: text, in: field)
      }
    }
    if stage == .waiting {
      stage = .choosing
      if let pause = driver.pauseInTyping { return [pause] }
    }
    if stage == .choosing, let tap = inputs.tapOnLastRow {
      stage = .acting
      return [tap]
    }
    guard exchange(&stage, with: .over) == .acting else { return [] }
    return end ?? inputs.deeds.randomElement(using: &random).map { [$0] } ?? []
  }
}

extension AvailableInputs {
  var tapOnLastRow: Value? { ownTargets.last { $0.isInRow && $0.takesTaps }.map(step(tapping:)) }

  /// The first field beside a list that could be narrowed.
  var likelyFilter: PointerTarget? { listOfSeveral == nil ? nil : textFields.first { !$0.isInRow } }

  /// The focused feature's first list that shows more than one row.
  var listOfSeveral: Node? {
    ownTargets.lazy.map(\.node).first { $0.props["count"] != nil && !$0.isTextField && $0.children.count > 1 }
  }
}
