/// Threads of the C library.
package enum PlatformThread {
  private final class Body {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) { self.run = run }
  }

  /// Runs `body` on a new, detached thread. Returns 0, or an error number.
  package static func start(stackSize: Int, _ body: @escaping @Sendable () -> Void) -> Int32 {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, stackSize)
    pthread_attr_setdetachstate(&attributes, Int32(PTHREAD_CREATE_DETACHED))
    #if canImport(Darwin) || canImport(Musl)
      var thread: pthread_t?
    #else
      var thread = pthread_t()
    #endif
    let retained = Unmanaged.passRetained(Body(body))
    // The headers differ on whether the argument and the result may be null, so the closure names neither type.
    let status = pthread_create(
      &thread, &attributes,
      { argument in
        PlatformThread.run(argument)
        return argument
      }, retained.toOpaque())
    if status != 0 { retained.release() }
    return status
  }

  private static func run(_ body: UnsafeMutableRawPointer?) {
    if let body { Unmanaged<Body>.fromOpaque(body).takeRetainedValue().run() }
  }
}
