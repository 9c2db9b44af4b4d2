import FacetScreen

/// Tries texts one after another in the field that has the focus.
struct FieldSweep: Routine {
  private let sweep: Errand.Sweep
  private let vocabulary: Vocabulary
  private var texts: ArraySlice<String> = []
  private var field: String?
  /// What may open the field again, if Enter closes it.
  private var openers: [Value]
  private var failedOpenings = 0
  private var hasWaited = true

  init(_ sweep: Errand.Sweep, opener: Value?, vocabulary: Vocabulary) {
    (self.sweep, self.vocabulary) = (sweep, vocabulary)
    openers = ([opener].compactMap(\.self) + [.press("/"), .press("enter"), .press("esc")]).distinct
  }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    if !exchange(&hasWaited, with: true), let pause = driver.pauseInTyping { return [pause] }
    if field == nil, let node = inputs.editedNode {
      let examples = [node.props["text"]?.string ?? ""] + FieldName(of: node).fittingTexts
      field = node.id
      texts =
        sweep.texts(like: examples.first { !$0.isEmpty } ?? "").filter { !vocabulary.isWatched($0) }[...]
    }
    guard let target = inputs.textFields.first(where: { $0.node.id == field }) else {
      failedOpenings += 1
      return Array(openers.dropFirst(failedOpenings - 1).prefix(1))
    }
    if failedOpenings > 0 { openers.swapAt(0, exchange(&failedOpenings, with: 0) - 1) }
    hasWaited = false
    return texts.popFirst().map { inputs.steps(entering: $0, in: target) } ?? []
  }
}
