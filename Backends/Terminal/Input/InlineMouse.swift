import FacetKernel

/// Turns the screen's rows, in which the mouse is reported, into those of an inline frame. It does no I/O.
///
/// Only the terminal knows where the frame is. It is asked at the first use of the mouse, so that a start never
/// waits. Until it answers, all input is held, which keeps its order.
struct InlineMouse {
  static let question = Array("\u{1B}[6n".utf8)
  private static let timeout = Duration.seconds(1)

  /// When to stop waiting for the answer.
  private(set) var deadline: ContinuousClock.Instant?
  /// The screen's row on which the frame starts.
  private var top: Int?
  private var held: [Input] = []
  /// For each open question, the frame's row that the cursor was on, unless the frame has moved since.
  private var questions: [Int?] = []

  mutating func hold(_ inputs: [Input]) { held += inputs }

  /// Returns whether ``question`` must be sent now.
  mutating func ask(cursorRow: Int, at now: ContinuousClock.Instant) -> Bool {
    guard top == nil, deadline == nil, held.contains(where: \.isMouse) else { return false }
    questions.append(cursorRow)
    deadline = now + Self.timeout
    return true
  }

  mutating func receive(cursorRow: Int) {
    guard !questions.isEmpty else { return }
    top = questions.removeFirst().map { cursorRow - $0 }
    deadline = nil
  }

  mutating func noteFrameMayHaveMoved() { (top, questions) = (nil, questions.map { _ in nil }) }

  /// The inputs that need wait no longer. With no answer in time, those of the mouse are dropped.
  mutating func take(rows: Int, at now: ContinuousClock.Instant) -> [Input] {
    if let deadline, now < deadline { return [] }
    deadline = nil
    return exchange(&held, with: []).compactMap { input in
      guard case .mouse(let mouse) = input else { return input }
      guard let top else { return nil }
      let row = min(max(mouse.y - top, 0), rows - 1)
      switch mouse.action {
      case .press, .scroll, .move: guard row == mouse.y - top else { return nil }
      // What began inside must be able to end anywhere.
      case .drag, .release: break
      }
      return .mouse(Mouse(mouse.action, x: mouse.x, y: row, modifiers: mouse.modifiers))
    }
  }
}

extension Input {
  fileprivate var isMouse: Bool { if case .mouse = self { true } else { false } }
}
