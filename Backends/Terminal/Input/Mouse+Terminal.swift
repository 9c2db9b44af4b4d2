import FacetKernel

extension Mouse {
  /// What an SGR report says, or an older one from a terminal that has no others.
  init?(_ sequence: ControlSequence) {
    let isSGR = sequence.isCSI && sequence.marker == "<" && (sequence.final == "M" || sequence.final == "m")
    guard isSGR || sequence.dialect == .legacyMouse, sequence.isPlain,
      let code = sequence[0], code < 128, let column = sequence[1], let row = sequence[2]
    else { return nil }
    // Shift, Alt and Control have the bits 4, 8 and 16.
    let modifiers = Key.Modifiers(rawValue: UInt8(code >> 2 & 7))
    let button: Button? =
      switch code & 3 {
      case 0: .left
      case 1: .middle
      case 2: .right
      default: nil
      }
    let step = code & 1 == 0 ? -1 : 1
    let action: Action =
      if code & 64 != 0 {
        code & 2 == 0 ? .scroll(columns: 0, rows: step) : .scroll(columns: step, rows: 0)
      } else if code & 32 != 0 {
        button.map(Action.drag) ?? .move
      } else if let button, sequence.final != "m" {
        .press(button, count: 1)
      } else {
        .release(button ?? .left)
      }
    self.init(action, x: max(column - 1, 0), y: max(row - 1, 0), modifiers: modifiers)
  }
}

/// Tells double clicks from single ones, which terminals do not.
struct ClickCounter {
  private static let interval = Duration.milliseconds(400)

  var now: ContinuousClock.Instant?
  private var first: (press: Mouse, time: ContinuousClock.Instant)?

  mutating func count(_ mouse: Mouse) -> Mouse {
    guard case .press(let button, _) = mouse.action, let now else { return mouse }
    guard let first, first.press == mouse, now - first.time <= Self.interval else {
      self.first = (mouse, now)
      return mouse
    }
    self.first = nil
    return Mouse(.press(button, count: 2), x: mouse.x, y: mouse.y, modifiers: mouse.modifiers)
  }
}
