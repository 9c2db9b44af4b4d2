import FacetKernel
import FacetSystem

/// What the terminal has sent and nobody has handled yet.
///
/// The main thread fills and empties it. While that thread is stuck the watchdog fills it, so Ctrl+C is seen
/// and no other key is lost.
final class InputQueue: Sendable {
  private struct State {
    var parser = InputParser()
    var reports: [InputParser.Report] = []
    var deadline: ContinuousClock.Instant?
    var endingSignal: Int32?

    mutating func add(_ new: [InputParser.Report]) {
      if new.contains(where: \.isInterrupt) { endingSignal = SIGINT }
      if reports.isEmpty { reports = new } else { reports += new }
    }
  }

  let descriptor: Descriptor
  private let state = Locked(State())
  /// Whether a read would wait, as on a descriptor that is shared with the shell.
  private let isBlocking: Bool

  init(reading descriptor: Descriptor) {
    self.descriptor = descriptor
    isBlocking = fcntl(descriptor.number, F_GETFL) & O_NONBLOCK == 0
  }

  /// When to look even with nothing to read: a sequence is half read, or the watchdog has read something.
  var deadline: ContinuousClock.Instant? {
    state.withLock { $0.reports.isEmpty && $0.endingSignal == nil ? $0.deadline : .now }
  }

  /// `SIGINT` once Ctrl+C has been read, and `SIGHUP` once the terminal has gone.
  var endingSignal: Int32? { state.withLock { $0.endingSignal } }

  /// Reads what is waiting, up to a bound that keeps an endless stream from holding up the screen.
  func fill() {
    state.withLock { state in
      let now = ContinuousClock.now
      for _ in 0..<16 {
        guard let bytes = read(into: &state) else { break }
        state.add(state.parser.parse(bytes, at: now))
        state.deadline = state.parser.silenceLimit.map { now + $0 }
        // A short read has emptied the buffer, and proving so would slow every key.
        if bytes.count < 512 { break }
      }
      if let deadline = state.deadline, deadline <= now {
        state.add(state.parser.timeOut())
        state.deadline = nil
      }
    }
  }

  func take() -> [InputParser.Report] {
    state.withLock { state in
      defer { state.reports = [] }
      return state.reports
    }
  }

  private func read(into state: inout State) -> [UInt8]? {
    if isBlocking, Descriptor.wait(toRead: [descriptor], timeout: .zero).isEmpty { return nil }
    do {
      guard let bytes = try descriptor.read(upTo: 4096) else { return nil }
      if !bytes.isEmpty { return bytes }
    } catch {}
    state.endingSignal = state.endingSignal ?? SIGHUP
    return nil
  }
}

extension InputParser.Report {
  fileprivate var isInterrupt: Bool {
    guard case .input(.key(let key)) = self else { return false }
    return key == .interrupt
  }
}
