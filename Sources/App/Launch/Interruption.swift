import FacetSystem

/// While it lives, a signal that ends the process first has its programs ended. They are in process groups of
/// their own, so they would otherwise be left running. It is for runs that have no state to save.
final class Interruption {
  private let bell: Doorbell
  private let hasEnded = Condition(false)

  init(endPrograms: @escaping @Sendable () -> Void) throws(FacetError) {
    let bell = try Doorbell(signals: [SIGINT, SIGTERM, SIGHUP])
    self.bell = bell
    // The thread must not keep the bell, or it could hand the signals back after the next one has taken them.
    try WorkerThread.start(stackSize: 256 << 10) { [unowned bell, hasEnded] in
      while Descriptor.wait(toRead: [bell.descriptor]).isEmpty {}
      guard let signal = bell.answer().first else { return hasEnded.withLock { $0 = true } }
      endPrograms()
      _exit(128 + signal)
    }
  }

  deinit {
    withExtendedLifetime(bell) {
      bell.ring()
      hasEnded.wait { $0 }
    }
  }
}
