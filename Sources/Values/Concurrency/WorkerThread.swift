import FacetLibc

/// Threads for work that blocks, which must stay off the small pool that runs tasks.
package enum WorkerThread {
  /// Runs `body` on a new, detached thread.
  package static func start(stackSize: Int = 8 << 20, _ body: @escaping @Sendable () -> Void)
    throws(FacetError)
  {
    let status = PlatformThread.start(stackSize: stackSize, body)
    guard status == 0 else {
      throw FacetError(.unavailable, "cannot start a thread: \(String(cString: strerror(status)))")
    }
  }
}
