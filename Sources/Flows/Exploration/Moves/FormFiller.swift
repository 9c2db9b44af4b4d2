import FacetScreen

/// Gives each field of a form a text that it accepts, keeps those that have one, and submits it.
struct FormFiller: Routine {
  /// What one field is changed to, once all are filled.
  enum Variation: Codable {
    case nothing
    /// A text that is only nearly right.
    case anyText
    /// A number far out of range, so that the form says where its limits are.
    case limit
  }

  private static let tryLimit = 12
  private static let submissionLimit = 4
  private static let backingOut = ["cancel", "back", "close", "reset", "clear", "delete", "discard"]

  private let vocabulary: Vocabulary
  private var variation: Variation
  /// The field that was changed, and the numbers that the screen had by then.
  private var varied: (id: String, numbers: Set<String>)?
  /// How many texts each field has been given, by id.
  private var tries: [String: Int] = [:]
  private var hasSeenToggles = false
  private var submissions = 0
  private var hasChanged = true

  init(vocabulary: Vocabulary, varying variation: Variation) {
    (self.vocabulary, self.variation) = (vocabulary, variation)
  }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    let (fields, grid) = (inputs.textFields.filter { !$0.isInRow }, driver.viewerScreen.grid)
    guard submissions < Self.submissionLimit else { return [] }
    // What the form has made is most likely the last row, and what it was given may matter only once that is opened.
    if submissions > 0, !inputs.showsForm, let tap = inputs.tapOnLastRow {
      submissions = Self.submissionLimit
      return [tap, .press("enter")]
    }
    guard !fields.isEmpty else { return [] }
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
    if let (field, text) = change(among: fields, on: grid, using: &random)
      ?? limit(among: fields, on: grid, using: &random)
    {
      (tries[field.node.id], hasChanged) = (Self.tryLimit, true)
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

  private mutating func change(
    among fields: [PointerTarget], on grid: Grid, using random: inout SeededGenerator
  )
    -> (PointerTarget, String)?
  {
    func text(of field: PointerTarget) -> String { field.node.props["text"]?.string ?? "" }
    let variation = exchange(&variation, with: .nothing)
    let candidates = variation == .limit ? fields.filter { Double(text(of: $0)) != nil } : fields
    guard variation != .nothing, let field = candidates.randomElement(using: &random) else { return nil }
    let changed =
      variation == .limit
      ? random.pick(["999999", "999999", "-999999"])
      : vocabulary.variation(of: text(of: field), on: grid, using: &random)
    varied = (field.node.id, Set(grid.numbers))
    return (field, changed)
  }

  /// A number that the form's complaint about the changed field names, as in "From 1 to 30".
  private mutating func limit(
    among fields: [PointerTarget], on grid: Grid, using random: inout SeededGenerator
  )
    -> (PointerTarget, String)?
  {
    guard let (id, known) = varied,
      let field = fields.first(where: { $0.node.id == id && $0.node.props["invalid"] == true })
    else { return nil }
    varied = nil
    let typed = field.node.props["text"]?.string ?? ""
    return grid.numbers.filter { !known.contains($0) && !typed.hasSuffix($0) }.randomElement(using: &random)
      .map { (field, $0) }
  }

  private func needsText(_ field: PointerTarget) -> Bool {
    let count = tries[field.node.id] ?? 0
    return field.node.props["invalid"] == true
      ? count < Self.tryLimit : count == 0 && field.node.props["text"] == ""
  }
}
