import FacetScreen

/// Narrows a list if a field may filter it, goes to its last row, and does something there. Indices go wrong at that
/// row, and the three steps would seldom meet by chance.
struct LastRowTrial: Routine {
  private enum Stage { case narrowing, waiting, choosing, acting, over }

  private let vocabulary: Vocabulary
  private var stage = Stage.narrowing

  init(vocabulary: Vocabulary) { self.vocabulary = vocabulary }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    if stage == .narrowing {
      stage = .waiting
      if let field = inputs.textFields.first(where: { !$0.isInRow }), let list = inputs.listOfSeveral,
        let text = vocabulary.text(narrowing: list.children, using: &random)
      {
        return inputs.steps(entering: text, in: field)
      }
    }
    if stage == .waiting {
      stage = .choosing
      if let pause = driver.pauseInTyping { return [pause] }
    }
    if stage == .choosing, let row = inputs.ownTargets.last(where: { $0.isInRow && $0.takesTaps }) {
      stage = .acting
      return [inputs.step(tapping: row)]
    }
    guard exchange(&stage, with: .over) == .acting else { return [] }
    return inputs.deeds.randomElement(using: &random).map { [$0] } ?? []
  }
}

extension AvailableInputs {
  /// The focused feature's first list that shows more than one row.
  var listOfSeveral: Node? {
    ownTargets.lazy.map(\.node).first { $0.props["count"] != nil && !$0.isTextField && $0.children.count > 1 }
  }
}
