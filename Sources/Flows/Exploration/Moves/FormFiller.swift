import FacetScreen

/// Gives each field of a form a text that it accepts, keeps those that have one, and submits it.
struct FormFiller: Routine {
  /// What one field is changed to, once all are filled.
  enum Variation: Codable {
    case nothing
    /// A text that is only nearly right.
    case anyText
    /// One of a field's edges. Indices take the fields in turn, so the first few give each its first edge.
    case edge(Int)
  }

  private static let tryLimit = 12
  private static let submissionLimit = 4
  private static let backingOut: Set<Substring> = [
    "cancel", "back", "close", "reset", "clear", "delete", "discard", "no",
  ]

  private let vocabulary: Vocabulary
  private var variation: Variation
  /// The field that was changed, and the numbers that the screen had by then.
  private var varied: (id: String, numbers: Set<String>)?
  /// How many texts each field has been given, by id.
  private var tries: [String: Int] = [:]
  private var hasSeenToggles = false
  private var hasSeenChoices = false
  /// Whether a number was made the greatest that the form allows, or the least. Its choices then go to that end too.
  private var isAtGreatest: Bool?
  /// The buttons of a dialog that have been tried. Which of them goes on cannot be told.
  private var triedAnswers: Set<Value> = []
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
    if submissions > 0, fields.isEmpty, driver.viewerScreen.isInDialog || driver.viewerScreen.hasOverlay {
      let answers = buttons(among: inputs).filter { !triedAnswers.contains($0) }
      guard let answer = answers.first else { return [] }
      triedAnswers.insert(answer)
      hasChanged = answers.count > 1
      return [answer]
    }
    // What the form has made is most likely the last row, and what it was given may matter only once that is opened.
    if submissions > 0, !inputs.showsForm, let tap = inputs.tapOnLastRow {
      submissions = Self.submissionLimit
      return [tap, .press("enter")]
    }
    guard !fields.isEmpty else { return [] }
    if case .edge(let index) = variation, index / fields.count >= Vocabulary.edgeCount { return [] }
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
    if !exchange(&hasSeenChoices, with: true), case let steps = choices(among: inputs, using: &random),
      !steps.isEmpty
    {
      return steps
    }
    // Many a form marks what is wrong only once it has been submitted.
    guard exchange(&hasChanged, with: false) else { return [] }
    submissions += 1
    let (buttons, primary) = (buttons(among: inputs), buttons(among: inputs, isPrimary: true))
    return [primary.first ?? buttons.randomElement(using: &random) ?? .press("enter")]
  }

  /// The taps on those that do not back out.
  private func buttons(among inputs: AvailableInputs, isPrimary: Bool = false) -> [Value] {
    inputs.ownTargets.filter { target in
      target.node.kind == .button && (!isPrimary || target.node.props["role"] == "primary")
        && Self.backingOut.isDisjoint(with: (target.label ?? "").lowercased().split { !$0.isLetter })
    }
    .map(inputs.step(tapping:))
  }

  private func choices(among inputs: AvailableInputs, using random: inout SeededGenerator) -> [Value] {
    inputs.ownTargets.filter { !$0.isInRow }.flatMap { target -> [Value] in
      guard target.node.kind == .dropDownPicker || target.node.kind == .picker && target.option == 0,
        let options = target.node.props["options"]?.array, let first = options.first, let last = options.last,
        isAtGreatest != nil || random.chance(0.25)
      else { return [] }
      let tap = Value.step("tap", isAtGreatest.map { $0 ? last : first } ?? random.pick(options))
      return target.node.kind == .picker ? [tap] : [inputs.step(tapping: target), tap]
    }
  }

  private mutating func change(
    among fields: [PointerTarget], on grid: Grid, using random: inout SeededGenerator
  ) -> (PointerTarget, String)? {
    func text(of field: PointerTarget) -> String { field.node.props["text"]?.string ?? "" }
    let (field, changed): (PointerTarget, String)
    switch exchange(&variation, with: .nothing) {
    case .nothing: return nil
    case .anyText:
      field = random.pick(fields)
      changed = vocabulary.variation(of: text(of: field), on: grid, using: &random)
    case .edge(let index):
      field = fields[index % fields.count]
      changed = Vocabulary.edges(of: text(of: field))[index / fields.count]
      isAtGreatest = [Vocabulary.tooGreat: true, Vocabulary.tooSmall: false][changed]
    }
    varied = (field.node.id, Set(grid.numbers))
    return (field, changed)
  }

  /// A number that the form's complaint about the changed field names, as in "From 1 to 30".
  private mutating func limit(
    among fields: [PointerTarget], on grid: Grid, using random: inout SeededGenerator
  ) -> (PointerTarget, String)? {
    guard let (id, known) = varied,
      let field = fields.first(where: { $0.node.id == id && $0.node.props["invalid"] == true })
    else { return nil }
    varied = nil
    let typed = field.node.props["text"]?.string ?? ""
    let named = grid.numbers.filter { !known.contains($0) && !typed.hasSuffix($0) }.compactMap { Int($0) }
    let number = isAtGreatest.map { $0 ? named.max() : named.min() } ?? named.randomElement(using: &random)
    return number.map { (field, String($0)) }
  }

  private func needsText(_ field: PointerTarget) -> Bool {
    let count = tries[field.node.id] ?? 0
    return field.node.props["invalid"] == true
      ? count < Self.tryLimit : count == 0 && field.node.props["text"] == ""
  }
}
