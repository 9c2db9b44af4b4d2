#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Threads for work that blocks, which must stay off the small pool that runs tasks.
package enum WorkerThread {
  private final class Body {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) { self.run = run }
  }

  /// Runs `body` on a new, detached thread.
  package static func start(stackSize: Int = 8 << 20, _ body: @escaping @Sendable () -> Void)
    throws(FacetError)
  {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, stackSize)
    pthread_attr_setdetachstate(&attributes, Int32(PTHREAD_CREATE_DETACHED))
    #if canImport(Glibc)
      var thread = pthread_t()
    #else
      var thread: pthread_t?
    #endif
    let retained = Unmanaged.passRetained(Body(body))
    let status = pthread_create(
      &thread, &attributes,
      { (pointer: UnsafeMutableRawPointer?) in
        if let pointer { Unmanaged<Body>.fromOpaque(pointer).takeRetainedValue().run() }
        return nil
      }, retained.toOpaque())
    guard status == 0 else {
      retained.release()
      throw FacetError(.unavailable, "cannot start a thread: \(String(cString: strerror(status)))")
    }
  }
}
