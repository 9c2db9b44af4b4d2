import FacetScreen

/// Gives each field of a form a text that it accepts, keeps those that have one, and submits it.
struct FormFiller: Routine {
  private static let tryLimit = 12
  private static let backingOut = ["cancel", "back", "close", "reset", "clear", "delete", "discard"]

  private let vocabulary: Vocabulary
  /// Whether one field gets a text that is only nearly right, once the others are filled.
  private var variesOne: Bool
  /// How many texts each field has been given, by id.
  private var tries: [String: Int] = [:]
  private var hasSeenToggles = false
  private var submissions = 0
  private var hasChanged = true

  init(vocabulary: Vocabulary, variesOne: Bool) {
    (self.vocabulary, self.variesOne) = (vocabulary, variesOne)
  }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    let (fields, grid) = (inputs.textFields.filter { !$0.isInRow }, driver.viewerScreen.grid)
    guard submissions < 3, !fields.isEmpty else { return [] }
    if let field = fields.first(where: needsText) {
      let count = tries[field.node.id, default: 0]
      (tries[field.node.id], hasChanged) = (count + 1, true)
      let name = FieldName(of: field.node, in: inputs.features.first?.root)
      return inputs.steps(
        entering: vocabulary.likelyText(for: name, try: count, on: grid, using: &random), in: field)
    }
    if !exchange(&hasSeenToggles, with: true) {
      let toggles = inputs.ownTargets.filter {
        $0.node.props["isOn"] == false && !$0.isInRow && random.chance(0.6)
      }
      if !toggles.isEmpty { return toggles.map(inputs.step(tapping:)) }
    }
    if exchange(&variesOne, with: false) {
      let field = random.pick(fields)
      (tries[field.node.id], hasChanged) = (Self.tryLimit, true)
      let text = vocabulary.variation(of: field.node.props["text"]?.string ?? "", on: grid, using: &random)
      if case let steps = inputs.steps(entering: text, in: field), !steps.isEmpty { return steps }
    }
    // Many a form marks what is wrong only once it has been submitted.
    guard exchange(&hasChanged, with: false) else { return [] }
    submissions += 1
    let buttons = inputs.ownTargets.filter { target in
      target.node.kind == .button
        && !Self.backingOut.contains { target.label?.lowercased().contains($0) == true }
    }
    let button = buttons.first { $0.node.props["role"] == "primary" } ?? buttons.randomElement(using: &random)
    return [button.map(inputs.step(tapping:)) ?? .press("enter")]
  }

  private func needsText(_ field: PointerTarget) -> Bool {
    let count = tries[field.node.id] ?? 0
    return field.node.props["invalid"] == true
      ? count < Self.tryLimit : count == 0 && field.node.props["text"] == ""
  }
}
