#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A locked value whose changes a thread can block on.
package final class Condition<Guarded>: @unchecked Sendable {
  private let mutex = PlatformMutex()
  private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)
  private var guarded: Guarded

  package init(_ guarded: Guarded) {
    self.guarded = guarded
    var attributes = pthread_condattr_t()
    pthread_condattr_init(&attributes)
    #if canImport(Glibc)
      pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC)
    #endif
    pthread_cond_init(condition, &attributes)
    pthread_condattr_destroy(&attributes)
  }

  deinit {
    pthread_cond_destroy(condition)
    condition.deallocate()
  }

  /// Uses the value, then wakes every waiter.
  package func withLock<Result>(_ body: (inout Guarded) -> Result) -> Result {
    mutex.lock()
    defer {
      pthread_cond_broadcast(condition)
      mutex.unlock()
    }
    return body(&guarded)
  }

  /// Looks at the value, and wakes nobody.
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
        sleep(atMost: remaining)
      } else {
        pthread_cond_wait(condition, mutex.pointer)
      }
    }
    return true
  }

  private func sleep(atMost duration: Duration) {
    var time = timespec()
    #if canImport(Glibc)
      // Here the wait takes a moment on the clock, and elsewhere an interval.
      clock_gettime(CLOCK_MONOTONIC, &time)
    #endif
    let (seconds, attoseconds) = (.seconds(time.tv_sec) + .nanoseconds(time.tv_nsec) + duration).components
    (time.tv_sec, time.tv_nsec) = (Int(seconds), Int(attoseconds / 1_000_000_000))
    #if canImport(Glibc)
      pthread_cond_timedwait(condition, mutex.pointer, &time)
    #else
      pthread_cond_timedwait_relative_np(condition, mutex.pointer, &time)
    #endif
  }
}
