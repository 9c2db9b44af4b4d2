import FacetCRescue
import FacetSystem

/// A worker's thread that crashes it, with a report, once one update, view or drawing has gone on for too long.
///
/// Time spent waiting for a core does not count, so a busy machine makes nothing look hung.
final class HangDetector: Sendable {
  private static let interval = Duration.milliseconds(20)
  /// A process that uses less processor time than this in an interval is blocked, not slow.
  private static let idleUse = Duration.microseconds(500)

  private let limit = Locked<Duration?>(nil)

  /// `onHang` is called just before the crash.
  init(onHang: @escaping @Sendable () -> Void) throws(FacetError) {
    try WorkerThread.start(stackSize: 1 << 20) { [self] in
      waitForHang()
      onHang()
      facet_crash_hung_thread()
    }
  }

  func watching<Output>(limit: Duration, _ work: () throws -> Output) rethrows -> Output {
    self.limit.withLock { $0 = limit }
    defer { self.limit.withLock { $0 = nil } }
    return try work()
  }

  private func waitForHang() {
    var (entries, used, stalled) = (facet_feature_entries(), facet_processor_seconds(), Duration.zero)
    while true {
      usleep(useconds_t(Self.interval / .microseconds(1)))
      let (now, latest) = (facet_processor_seconds(), facet_feature_entries())
      let use = Duration.seconds(now - exchange(&used, with: now))
      guard exchange(&entries, with: latest) == latest, let limit = limit.current else {
        stalled = .zero
        continue
      }
      if facet_feature_of_any_thread() != nil {
        stalled += use < Self.idleUse ? Self.interval : use
      } else if use >= Self.idleUse {
        // Here the driver's own limit, which can name the effect, should come first. Waiting is left to it.
        stalled += use / 2
      }
      if stalled >= limit { return }
    }
  }
}
