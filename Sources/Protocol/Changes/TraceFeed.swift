import FacetWorkspace

/// The trace's lines on their way to one client. If it falls behind, lines are dropped and counted.
final class TraceFeed {
  private static let byteLimit = 1 << 20

  private let waiting = Locked((lines: [String](), bytes: 0, dropped: 0))
  private let token: ListenerToken

  init(_ trace: Trace, wake: @escaping @Sendable () -> Void) {
    token = trace.listen { [waiting] line in
      let isFirst = waiting.withLock { waiting in
        guard waiting.bytes < Self.byteLimit else {
          waiting.dropped += 1
          return false
        }
        waiting.lines.append(line)
        waiting.bytes += line.utf8.count
        return waiting.lines.count == 1
      }
      if isFirst { wake() }
    }
  }

  deinit { token.cancel() }

  func take() -> [Message] {
    let (lines, _, dropped) = waiting.withLock { exchange(&$0, with: ([], 0, 0)) }
    let gap = dropped == 0 ? [] : ["(\(dropped) lines were dropped, as they came faster than they were read)"]
    return (lines + gap).map { .notification("traced", ["line": .string($0)]) }
  }
}
