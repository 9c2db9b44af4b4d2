/// Passes on the first of a feature's changes, so that a burst wakes the workspace once. Any thread may use it.
final class ChangeSignal: Sendable {
  private struct State {
    var haveViewsHeard = false
    var onStateChange: (@Sendable () -> Void)?
  }

  private let state = Locked(State())
  private let onViewChange: @Sendable () -> Void

  init(onViewChange: @escaping @Sendable () -> Void) { self.onViewChange = onViewChange }

  @Sendable func noteViewChange() {
    if !state.withLock({ exchange(&$0.haveViewsHeard, with: true) }) { onViewChange() }
  }

  func noteStateChange() {
    let earlier = state.withLock { exchange(&$0, with: State(haveViewsHeard: true)) }
    earlier.onStateChange?()
    if !earlier.haveViewsHeard { onViewChange() }
  }

  /// Has the next change reported to the viewers again.
  func rearmViews() { state.withLock { $0.haveViewsHeard = false } }

  /// Calls `callback` once, when the state next changes. It replaces an earlier one.
  func onNextStateChange(_ callback: @escaping @Sendable () -> Void) {
    state.withLock { $0.onStateChange = callback }
  }
}
