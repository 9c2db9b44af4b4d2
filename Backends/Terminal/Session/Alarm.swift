import FacetKernel
import FacetSystem

/// What wakes the main thread besides a key: a signal, an errand, or a feature that has changed.
final class Alarm: Sendable {
  let bell: Doorbell
  private let state = Locked((hasChange: false, isListening: false))

  init() throws(FacetError) { bell = try Doorbell(signals: [SIGWINCH, SIGTSTP, SIGCONT]) }

  /// Rings only if the main thread is asleep and does not know yet, so a flood of changes costs no system calls.
  func noteChange() {
    let mustRing = state.withLock { state in
      defer { state = (true, false) }
      return state.isListening
    }
    if mustRing { bell.ring() }
  }

  /// Returns whether a change is waiting. If none is, the next one rings the bell.
  func listen() -> Bool {
    state.withLock { state in
      state.isListening = !state.hasChange
      return state.hasChange
    }
  }

  func stopListening() { state.withLock { $0.isListening = false } }

  /// Forgets the changes so far, as they are about to be drawn.
  func clear() { state.withLock { $0.hasChange = false } }
}
