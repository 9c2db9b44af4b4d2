import FacetScreen

extension FlowDriver {
  private static let dialogTries = 200

  /// Tries Escape, and then the dialog's controls and keys, the words that it shows, and waiting.
  func leaveDialog() throws {
    guard isInDialog else { return }
    try perform(.keys([Key(.escape)], times: 1))
    guard stage is CellStage else {
      if isInDialog { skip("Escape does not close this dialog, and other ways out are tried only on cells") }
      return
    }
    var random = SeededGenerator(seed: 0)
    for _ in 0..<Self.dialogTries {
      guard viewerScreen.isInDialog else { return }
      if let wait = timeToNextDeadline, Bool.random(using: &random) {
        try advance(by: wait)
      } else if let gesture = waysOut(using: &random).randomElement(using: &random) {
        // A label may lead to a namesake that is disabled, which only means that this was no way out.
        do { try perform(gesture) } catch  where world.failure == nil && StepFailure(error).cause == .step {}
      }
    }
    guard viewerScreen.isInDialog else { return }
    throw StepFailure(
      "the dialog cannot be left",
      details: [
        "it is still open after Escape, and \(Self.dialogTries) tries of its controls, its keys and time"
      ],
      cause: .dialog)
  }

  private var isInDialog: Bool {
    (stage as? CellStage)?.screen.isInDialog ?? (viewer.overlay != nil || viewer.focusPath.isInDialog)
  }

  private func waysOut(using random: inout SeededGenerator) -> [Gesture] {
    let inputs = viewerScreen.availableInputs
    let own = inputs.targets.filter { $0.feature == inputs.features.first?.id }.map(\.target)
    let keys = inputs.keys + [.escape, .enter, .tab, .down, .right].map { Key($0) }
    var gestures = keys.map { Gesture.keys([$0], times: 1) }
    for target in own where target.isEnabled && target.takesTaps {
      gestures.append(
        target.option.flatMap { _ in target.label.map(Gesture.tap) } ?? .tapNode(id: target.node.id))
    }
    guard inputs.isEditingText else { return gestures }
    let erasing = [Key(.end)] + [Key](repeating: Key(.backspace), count: 20)
    let words = viewerScreen.grid.words + ["1"]
    return gestures
      + (0..<3).compactMap { _ in words.randomElement(using: &random) }.map { word in
        .keys(erasing + word.map { Key(.character($0)) }, times: 1)
      }
  }
}

extension Grid {
  /// The runs of letters and digits that it shows.
  package var words: [String] {
    rows.flatMap { $0.split { !$0.isLetter && !$0.isNumber } }.map { String($0.prefix(20)) }
  }
}
