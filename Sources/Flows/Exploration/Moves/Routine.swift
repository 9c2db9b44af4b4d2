import FacetScreen

/// A series of steps, of which each depends on what the last has done.
protocol Routine {
  /// None once it is over.
  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
}

/// Lets timers fire while something is wrong with every answer.
struct Vigil: Routine {
  enum Trouble: Codable {
    case lostRows, outage

    var rates: FaultRates {
      FaultRates(late: 0, failing: self == .outage ? 1 : 0, shortened: self == .lostRows ? 1 : 0)
    }
  }

  let trouble: Trouble
  private var waitsLeft = 4

  init(during trouble: Trouble) { self.trouble = trouble }

  mutating func nextSteps(in driver: FlowDriver, inputs: AvailableInputs, using random: inout SeededGenerator)
    -> [Value]
  {
    guard waitsLeft > 0, let wait = driver.timeToNextDeadline?.roundedUp else { return [] }
    waitsLeft -= 1
    // What counts failures or doubles a pause goes wrong only after many.
    return [.advance(by: trouble == .outage ? max(wait, min(wait * 10, .seconds(3_600))) : wait)]
  }
}

extension FlowDriver {
  /// The step that lets a short timer fire, as a search may start only after a pause in typing.
  var pauseInTyping: Value? {
    timeToNextDeadline.flatMap { $0 < .seconds(1) ? .advance(by: $0.roundedUp) : nil }
  }
}

extension AvailableInputs {
  /// A step for each of the focused feature's keys and buttons.
  var deeds: [Value] {
    keys.map { .press(.string($0.description)) }
      + ownTargets.filter { $0.node.kind == .button }.map(step(tapping:))
  }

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
