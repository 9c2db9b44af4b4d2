import FacetCCurl
import FacetKernel
import FacetSystem

/// The connections that finished exchanges left open, each for the next request to its origin.
final class ConnectionPool: Sendable {
  /// Only whoever has taken it from the pool uses its handle.
  private struct Idle: @unchecked Sendable {
    let origin: HTTP.Origin
    let handle: UnsafeMutableRawPointer
    let since: ContinuousClock.Instant
  }

  /// Well under the 256 descriptors that macOS allows a process, at three for each.
  private static let limit = 64
  /// libcurl would not use an older one.
  private static let longestIdle = Duration.seconds(118)

  /// The oldest is first.
  private let idle = Locked<[Idle]>([])

  deinit {
    let all = idle.current
    guard !all.isEmpty else { return }
    try? WorkerThread.start {
      ChildProcess.blockBrokenPipeSignal()
      for connection in all { facet_curl_close(connection.handle) }
    }
  }

  /// Lends `exchange` an open connection or `nil`, and keeps the one that it leaves.
  func withConnection<Result>(
    to origin: HTTP.Origin, isReusing: Bool, _ exchange: (inout UnsafeMutableRawPointer?) -> Result
  ) -> Result {
    var handle = isReusing ? take(for: origin) : nil
    let result = exchange(&handle)
    if let handle {
      isReusing ? keep(Idle(origin: origin, handle: handle, since: .now)) : facet_curl_close(handle)
    }
    return result
  }

  private func take(for origin: HTTP.Origin) -> UnsafeMutableRawPointer? {
    idle.withLock { idle in idle.lastIndex { $0.origin == origin }.map { idle.remove(at: $0) } }?.handle
  }

  private func keep(_ connection: Idle) {
    let dropped = idle.withLock { idle in
      idle.append(connection)
      let expired = idle.prefix { connection.since - $0.since > Self.longestIdle }.count
      let count = max(expired, idle.count - Self.limit)
      defer { idle.removeFirst(count) }
      return Array(idle.prefix(count))
    }
    for connection in dropped { facet_curl_close(connection.handle) }
  }
}
