import FacetScreen

/// Narrows a list if a field may filter it, goes to its last row, and does something there. Indices go wrong at that
/// row, and the three steps would seldom meet by chance.
struct LastRowTrial: Routine {
  private enum Stage { case narrowing, waiting, choosing, acting, over }

  private let vocabulary: Vocabulary
  /// Whether it does something at the last row, or stops there.
  private let acts: Bool
  private var stage = Stage.narrowing
  /// The field, and the list as it was before any text was tried.
  private var filter: (id: String, list: Node)?
  private var triesLeft = 5

  init(vocabulary: Vocabulary, acts: Bool = true) { (self.vocabulary, self.acts) = (vocabulary, acts) }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    if stage == .narrowing, let field = inputs.likelyFilter, let list = inputs.listOfSeveral {
      filter = (field.node.id, list)
    }
    // A word from a column that the filter ignores leaves no rows, so another is tried.
    if stage == .narrowing || stage == .choosing && inputs.tapOnLastRow == nil && triesLeft > 0 {
      (stage, triesLeft) = (.waiting, triesLeft - 1)
      if let (id, list) = filter, let field = inputs.textFields.first(where: { $0.node.id == id }),
        let text = vocabulary.text(narrowing: list.children, using: &random)
      {
        return inputs.steps(entering: text, in: field)
      }
    }
    if stage == .waiting {
      stage = .choosing
      return driver.pauseInTyping.map { [$0] } ?? nextSteps(in: driver, inputs: inputs, using: &random)
    }
    if stage == .choosing, let tap = inputs.tapOnLastRow {
      stage = .acting
      return [tap]
    }
    guard exchange(&stage, with: .over) == .acting, acts else { return [] }
    return inputs.deeds.randomElement(using: &random).map { [$0] } ?? []
  }
}

extension AvailableInputs {
  var tapOnLastRow: Value? { tapOnRow(beforeLast: 0) }

  func tapOnRow(beforeLast count: Int) -> Value? {
    ownTargets.filter { $0.isInRow && $0.takesTaps }.dropLast(count).last.map(step(tapping:))
  }

  /// The first field beside a list that could be narrowed.
  var likelyFilter: PointerTarget? { listOfSeveral == nil ? nil : textFields.first { !$0.isInRow } }

  /// The focused feature's first list that shows more than one row.
  var listOfSeveral: Node? {
    ownTargets.lazy.map(\.node).first { $0.props["count"] != nil && !$0.isTextField && $0.children.count > 1 }
  }
}
