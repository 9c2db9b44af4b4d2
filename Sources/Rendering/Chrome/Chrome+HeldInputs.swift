/// An input that waits for a process plugin to draw, as the new view decides where it goes.
struct HeldInput {
  let input: Input
  /// On the clock of `draw(at:)`, and so set by the first frame after it came.
  var deadline: Duration?
}

extension Chrome {
  /// How long an input may be held, so that a plugin that hangs does not take the keyboard with it.
  package static let holdLimit = Duration.seconds(2)

  /// Whether a key that came now would have to wait for the focused pane.
  package var isAwaitingView: Bool { overlay == nil && focusedPane?.feature.running.isViewOutdated == true }

  /// When `draw(at:)` is next needed for the sake of the held inputs.
  var holdDeadline: Duration? { heldInputs.first.map { $0.deadline ?? .zero } }

  /// Holds a run of equal inputs if they must wait, or if others are waiting, and returns whether it did.
  func hold(_ input: Input, times: Int) -> Bool {
    guard heldInputs.isEmpty ? mustWait(input) : input != .key(.interrupt) else { return false }
    heldInputs += repeatElement(HeldInput(input: input), count: times)
    return true
  }

  /// Gives new inputs their deadline, and arranges for those whose turn has come to be handled.
  func checkHeldInputs(at time: Duration) {
    for index in heldInputs.indices.reversed().prefix(while: { heldInputs[$0].deadline == nil }) {
      heldInputs[index].deadline = time + Self.holdLimit
    }
    // Not while drawing: an input may end the run, which a backend looks for only after inputs and errands.
    if heldInputs.first.map(isDue) == true { errands.post { $0.releaseHeldInputs() } }
  }

  func releaseHeldInputs() {
    while let next = heldInputs.first, isDue(next) {
      heldInputs.removeFirst()
      if exit == nil { _ = deliver(next.input, times: 1) }
    }
  }

  private func isDue(_ held: HeldInput) -> Bool {
    held.deadline.map { $0 <= screen.context.time } == true || !mustWait(held.input)
  }

  private func mustWait(_ input: Input) -> Bool {
    guard isAwaitingView else { return false }
    switch input {
    case .paste: return true
    // It is aimed at what the screen shows now.
    case .mouse: return false
    case .key(let key):
      // No view can take these, so a person can always leave a plugin that is slow.
      let leavesPane = commands[key].map { $0 != .nextFocus && $0 != .previousFocus } ?? false
      return key != .interrupt && !(leavesPane && key.character == nil)
    }
  }
}
