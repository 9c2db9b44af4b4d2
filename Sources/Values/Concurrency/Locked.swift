import FacetLibc

/// A `pthread_mutex`, which Thread Sanitizer understands; it reports false races on the standard `Mutex`.
@usableFromInline
package struct PlatformMutex: ~Copyable {
  @usableFromInline let pointer = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)

  package init() { pthread_mutex_init(pointer, nil) }

  deinit {
    pthread_mutex_destroy(pointer)
    pointer.deallocate()
  }

  @inlinable package func lock() { pthread_mutex_lock(pointer) }
  @inlinable package func unlock() { pthread_mutex_unlock(pointer) }
}

/// A value that one thread at a time may use. The lock is not recursive.
@usableFromInline
package final class Locked<Guarded>: @unchecked Sendable {
  @usableFromInline let mutex = PlatformMutex()
  @usableFromInline var guarded: Guarded

  package init(_ guarded: Guarded) { self.guarded = guarded }

  @inlinable
  package func withLock<Result, Failure>(_ body: (inout Guarded) throws(Failure) -> Result) throws(Failure)
    -> Result
  {
    mutex.lock()
    defer { mutex.unlock() }
    return try body(&guarded)
  }

  /// A copy of the value as it is now.
  @inlinable
  package var current: Guarded { withLock { $0 } }
}
