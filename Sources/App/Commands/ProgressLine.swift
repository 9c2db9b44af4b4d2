import FacetFlows
import FacetSystem

/// Says on stderr how an exploration is going: on a terminal in one line that changes, and in a log now and then.
final class ProgressLine {
  private let isTerminal = isatty(STDERR_FILENO) == 1
  private let start = ContinuousClock.now
  private var lastShown = ContinuousClock.now

  func show(_ progress: Explorer.Progress) {
    guard lastShown.duration(to: .now) >= (isTerminal ? .milliseconds(200) : .seconds(2)) else { return }
    lastShown = .now
    let text =
      switch progress {
      case .searching(let reach): reach.headline
      case .shrinking(let steps): "shrinking a failure, now of \(steps.counting("step"))"
      }
    let line = "\(start.duration(to: .now).components.seconds)s: \(text)"
    try? Descriptor.standardError.write(isTerminal ? "\r\(line)\u{1B}[K" : line + "\n")
  }

  func clear() { if isTerminal { try? Descriptor.standardError.write("\r\u{1B}[K") } }
}
