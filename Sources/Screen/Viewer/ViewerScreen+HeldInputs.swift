/// Inputs that wait while the viewer is busy, as what comes next decides where they go.
struct HeldInputs {
  /// Each with the moment that was shown when it came.
  var inputs: ArraySlice<(input: Input, moment: Int)> = []
  /// On the clock of `draw(at:)`, and so set by the first frame after the first input.
  var times: (start: Duration, deadline: Duration)?
  /// Whether the plugin has caught up with an input since the last frame.
  var hasAdvanced = false
}

extension ViewerScreen {
  /// How long inputs wait for one answer of a process plugin, so that one that hangs does not take the keyboard with it.
  package static let holdLimit = Duration.seconds(2)
  /// How long they wait in all, for a plugin that is working through them.
  private static let totalHoldLimit = Duration.seconds(10)

  /// Whether a key that came now would have to wait for the focused pane's program.
  package var isAwaitingView: Bool { viewer.isBusy && !viewer.isAwaitingAction }

  /// When `draw(at:)` is next needed for the sake of the held inputs. An action's wait has a limit of its own.
  var holdDeadline: Duration? {
    held.inputs.isEmpty || viewer.isAwaitingAction ? nil : held.times?.deadline ?? .zero
  }

  /// Holds a run of equal inputs if they must wait, or if others are waiting, and returns whether it did.
  func hold(_ input: Input, times: Int) -> Bool {
    guard held.inputs.isEmpty ? mustWait(input) : input != .key(.interrupt) else { return false }
    held.inputs += repeatElement((input: input, moment: shownMoment), count: times)
    return true
  }

  /// Sets or extends the deadline, and arranges for the inputs whose turn has come to be handled.
  func checkHeldInputs(at time: Duration) {
    let hasAdvanced = exchange(&held.hasAdvanced, with: false)
    if held.times == nil || hasAdvanced && !held.inputs.contains(where: { leavesPane($0.input) }) {
      let start = held.times?.start ?? time
      held.times = (start, min(time + Self.holdLimit, start + Self.totalHoldLimit))
    }
    guard isFirstDue else { return }
    // Not while drawing: an input may end the run, which a backend looks for only after inputs and queued work.
    viewer.workspace.queue.callback { [weak self] in self?.releaseHeldInputs() }()
  }

  /// Acts on the inputs that had to wait, as for a process plugin, and whose turn has come. Call it in each turn,
  /// since waiting for a frame would slow a run of keys to the rate of frames.
  public func releaseHeldInputs() {
    while isFirstDue, let (input, moment) = held.inputs.popFirst() {
      if held.inputs.isEmpty { held = HeldInputs() } else { held.hasAdvanced = true }
      if exit == nil { _ = deliver(input, times: 1, typedAt: moment) }
      hasUndrawnWork = true
    }
  }

  private var isFirstDue: Bool {
    guard let first = held.inputs.first?.input else { return false }
    return !mustWait(first)
      || !viewer.isAwaitingAction && held.times.map { $0.deadline <= screen.context.time } == true
  }

  private func mustWait(_ input: Input) -> Bool {
    // The mouse is aimed at what the screen shows now, but must not move a cursor that an action has yet to read.
    switch input {
    case .mouse: viewer.isAwaitingAction
    case .paste: viewer.isBusy
    case .key(let key): viewer.mustHold(key) && !viewer.leavesPane(key)
    }
  }

  private func leavesPane(_ input: Input) -> Bool {
    if case .key(let key) = input { viewer.leavesPane(key) } else { false }
  }
}
