import FacetSystem

/// Wakes the host's thread from any other. A burst of calls costs one system call at most.
///
/// Effects may keep it after the host has gone, so the pipe is the host's, and is only lent for each sleep.
final class WakeLatch: Sendable {
  private let state = Locked<(isSet: Bool, sleeper: WakePipe?)>((false, nil))

  @Sendable func set() { state.withLock { exchange(&$0, with: (true, nil)).sleeper?.wake() } }

  /// Forgets the calls so far, as their causes are about to be dealt with.
  func clear() { state.withLock { $0.isSet = false } }

  /// Sleeps until the latch is set or one of `waits` is over, and returns the descriptors that are ready.
  func sleep(on pipe: WakePipe, until waits: WorkspaceHost.Waits) -> [Int32] {
    let isSet = state.withLock { state in
      if !state.isSet { state.sleeper = pipe }
      return state.isSet
    }
    let ready = Descriptor.wait(
      toRead: waits.readers + [pipe.descriptor], toWrite: waits.writers,
      timeout: isSet ? .zero : waits.deadline.map { $0 - .now })
    state.withLock { $0.sleeper = nil }
    if ready.contains(pipe.descriptor) { pipe.reset() }
    return ready.map(\.number)
  }
}
