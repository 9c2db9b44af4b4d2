import FacetLibc

/// A locked value whose changes a thread can block on.
@usableFromInline
package final class Condition<Guarded>: @unchecked Sendable {
  @usableFromInline let mutex = PlatformMutex()
  private let condition = PlatformCondition()
  @usableFromInline var guarded: Guarded

  package init(_ guarded: Guarded) { self.guarded = guarded }

  /// Uses the value, then wakes every waiter.
  package func withLock<Result>(_ body: (inout Guarded) -> Result) -> Result {
    mutex.lock()
    defer {
      condition.wakeAll()
      mutex.unlock()
    }
    return body(&guarded)
  }

  /// Looks at the value, and wakes nobody.
  @inlinable
  package func read<Result>(_ body: (Guarded) -> Result) -> Result {
    mutex.lock()
    defer { mutex.unlock() }
    return body(guarded)
  }

  /// Blocks until `isMet`, and returns whether it was met before `timeout` of real time had passed.
  @discardableResult
  package func wait(timeout: Duration? = nil, until isMet: (Guarded) -> Bool) -> Bool {
    let deadline = timeout.map { ContinuousClock.now + $0 }
    mutex.lock()
    defer { mutex.unlock() }
    while !isMet(guarded) {
      if let deadline {
        let remaining = deadline - .now
        guard remaining > .zero else { return false }
        condition.wait(unlocking: mutex.pointer, atMost: remaining)
      } else {
        condition.wait(unlocking: mutex.pointer)
      }
    }
    return true
  }
}
