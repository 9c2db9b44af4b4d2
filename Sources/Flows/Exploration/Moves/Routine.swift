import FacetScreen

/// A series of steps, of which each depends on what the last has done.
protocol Routine {
  /// None once it is over.
  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
}

extension AvailableInputs {
  /// The steps that leave a field with nothing but this text. A line break at its end is Enter.
  func steps(entering text: String, in field: PointerTarget) -> [Value] {
    let isTyped = text.count <= 3 || text.last == "\n" && text.count <= 24
    let entry: [Value] =
      isTyped || text.last != "\n"
      ? [.step(isTyped ? "type" : "paste", .string(text))]
      : [.step("paste", .string(String(text.dropLast()))), .press("enter")]
    return (editedNode?.id == field.node.id ? [] : [step(tapping: field)])
      + (field.node.props["text"] == "" ? [] : [.press("ctrl+u")]) + (text.isEmpty ? [] : entry)
  }
}

/// Tries texts one after another in the field that has the focus.
struct FieldSweep: Routine {
  var texts: ArraySlice<String>
  private var field: String?
  /// What may open the field again, if Enter closes it.
  private var openers: [Value] = [.press("/"), .press("enter"), .press("esc")]
  private var failedOpenings = 0
  private var hasWaited = true

  init(texts: ArraySlice<String>) { self.texts = texts }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    // A search may start only after a pause in typing.
    if !exchange(&hasWaited, with: true), let wait = driver.timeToNextDeadline, wait < .seconds(1) {
      return [.advance(by: wait.roundedUp)]
    }
    field = field ?? inputs.editedNode?.id
    guard let target = inputs.textFields.first(where: { $0.node.id == field }) else {
      failedOpenings += 1
      return Array(openers.dropFirst(failedOpenings - 1).prefix(1))
    }
    if failedOpenings > 0 { openers.swapAt(0, exchange(&failedOpenings, with: 0) - 1) }
    hasWaited = false
    return texts.popFirst().map { inputs.steps(entering: $0, in: target) } ?? []
  }
}
