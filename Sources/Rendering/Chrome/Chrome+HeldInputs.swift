/// Inputs that wait for a process plugin to draw, as the new view decides where they go.
struct HeldInputs {
  var inputs: ArraySlice<Input> = []
  /// On the clock of `draw(at:)`, and so set by the first frame after the first input.
  var times: (start: Duration, deadline: Duration)?
  /// Whether the plugin has caught up with an input since the last frame.
  var hasAdvanced = false
}

extension Chrome {
  /// How long inputs wait for one answer, so that a plugin that hangs does not take the keyboard with it.
  package static let holdLimit = Duration.seconds(2)
  /// How long they wait in all, for a plugin that is working through them.
  private static let totalHoldLimit = Duration.seconds(10)

  /// Whether a key that came now would have to wait for the focused pane.
  package var isAwaitingView: Bool { overlay == nil && focusedPane?.feature.running.isViewOutdated == true }

  /// When `draw(at:)` is next needed for the sake of the held inputs.
  var holdDeadline: Duration? { held.inputs.isEmpty ? nil : held.times?.deadline ?? .zero }

  /// Holds a run of equal inputs if they must wait, or if others are waiting, and returns whether it did.
  func hold(_ input: Input, times: Int) -> Bool {
    guard held.inputs.isEmpty ? mustWait(input) : input != .key(.interrupt) else { return false }
    held.inputs += repeatElement(input, count: times)
    return true
  }

  /// Sets or extends the deadline, and arranges for the inputs whose turn has come to be handled.
  func checkHeldInputs(at time: Duration) {
    let hasAdvanced = exchange(&held.hasAdvanced, with: false)
    if held.times == nil || hasAdvanced && !held.inputs.contains(where: leavesPane) {
      let start = held.times?.start ?? time
      held.times = (start, min(time + Self.holdLimit, start + Self.totalHoldLimit))
    }
    // Not while drawing: an input may end the run, which a backend looks for only after inputs and queued work.
    if dueInput != nil { later { $0.releaseHeldInputs() }() }
  }

  func releaseHeldInputs() {
    while let input = dueInput {
      held.inputs.removeFirst()
      if held.inputs.isEmpty { held = HeldInputs() } else { held.hasAdvanced = true }
      if exit == nil { _ = deliver(input, times: 1) }
    }
  }

  /// The first held input, if its turn has come or time has run out.
  private var dueInput: Input? {
    let isLate = held.times.map { $0.deadline <= screen.context.time } ?? false
    return held.inputs.first.flatMap { isLate || !mustWait($0) ? $0 : nil }
  }

  private func mustWait(_ input: Input) -> Bool {
    // The mouse is aimed at what the screen shows now.
    if case .mouse = input { return false }
    return isAwaitingView && input != .key(.interrupt) && !leavesPane(input)
  }

  /// Whether it is a key such as Ctrl+Q, which no view takes, and by which a person leaves a slow plugin.
  private func leavesPane(_ input: Input) -> Bool {
    guard case .key(let key) = input, key.character == nil, let command = commands[key] else { return false }
    return command != .nextFocus && command != .previousFocus
  }
}
