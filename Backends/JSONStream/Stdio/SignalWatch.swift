import FacetKernel
import FacetSystem

/// Notes a signal that asks the process to end, and ends it if the server is too stuck to notice.
final class SignalWatch: Sendable {
  private static let grace = Duration.milliseconds(1500)

  private let bell: Doorbell
  private let state = Condition<(signal: Int32?, isDismissed: Bool)>((nil, false))

  init(onSignal: @escaping @Sendable () -> Void) throws(FacetError) {
    // SIGPIPE is caught only so that writing to a closed pipe fails, and state can still be saved.
    bell = try Doorbell(signals: [SIGHUP, SIGINT, SIGTERM, SIGPIPE])
    try WorkerThread.start(stackSize: 1 << 18) { [self] in
      guard let signal = nextSignal() else { return }
      state.withLock { $0.signal = signal }
      onSignal()
      guard !state.wait(timeout: Self.grace, until: \.isDismissed) else { return }
      _exit(128 + signal)
    }
  }

  var signal: Int32? { state.withLock { $0.signal } }

  /// Says that the server is ending by itself.
  func dismiss() {
    state.withLock { $0.isDismissed = true }
    bell.ring()
  }

  private func nextSignal() -> Int32? {
    while !state.withLock({ $0.isDismissed }) {
      _ = Descriptor.wait(toRead: [bell.descriptor])
      if let signal = bell.answer().first(where: { $0 != SIGPIPE }) { return signal }
    }
    return nil
  }
}
