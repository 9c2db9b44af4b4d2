/// A `pthread_cond`, whose timeouts a change of the time of day does not move.
package struct PlatformCondition: ~Copyable {
  private let pointer = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

  package init() {
    var attributes = pthread_condattr_t()
    pthread_condattr_init(&attributes)
    #if !canImport(Darwin)
      pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC)
    #endif
    pthread_cond_init(pointer, &attributes)
    pthread_condattr_destroy(&attributes)
  }

  deinit {
    pthread_cond_destroy(pointer)
    pointer.deallocate()
  }

  package func wakeAll() { pthread_cond_broadcast(pointer) }

  /// Unlocks `mutex` until this thread is woken, which may happen for no reason.
  package func wait(unlocking mutex: UnsafeMutablePointer<pthread_mutex_t>) {
    pthread_cond_wait(pointer, mutex)
  }

  /// As ``wait(unlocking:)``, for no longer than `duration`.
  package func wait(unlocking mutex: UnsafeMutablePointer<pthread_mutex_t>, atMost duration: Duration) {
    #if canImport(Darwin)
      var interval = timespec(lasting: duration)
      pthread_cond_timedwait_relative_np(pointer, mutex, &interval)
    #else
      var now = timespec()
      clock_gettime(CLOCK_MONOTONIC, &now)
      var deadline = timespec(lasting: .seconds(now.tv_sec) + .nanoseconds(now.tv_nsec) + duration)
      pthread_cond_timedwait(pointer, mutex, &deadline)
    #endif
  }
}

extension timespec {
  fileprivate init(lasting duration: Duration) {
    let (seconds, attoseconds) = duration.components
    self.init()
    (tv_sec, tv_nsec) = (.init(seconds), .init(attoseconds / 1_000_000_000))
  }
}
