import FacetSystem
import FacetWorkspace

/// What the terminal has sent and nobody has handled yet.
///
/// The host's thread fills and empties it. While that thread is stuck the watchdog fills it, so Ctrl+C is seen
/// and no other key is lost.
final class InputQueue: WorkspaceHost.Keyboard {
  private struct State {
    var parser = InputParser()
    var reports: [InputParser.Report] = []
    var deadline: ContinuousClock.Instant?
    var endingSignal: Int32?
    var isPaused = false

    mutating func add(_ new: [InputParser.Report]) {
      if new.contains(where: \.isInterrupt) { endingSignal = SIGINT }
      if reports.isEmpty { reports = new } else { reports += new }
    }
  }

  private let descriptor: Descriptor
  private let printed: Descriptor
  private let isBlocking: Bool
  private let state = ThreadShared(State())

  /// `printed` is kept empty too, as a feature that prints may be what blocks the host's thread.
  init(reading descriptor: Descriptor, printed: Descriptor) {
    self.descriptor = descriptor
    self.printed = printed
    isBlocking = fcntl(descriptor.number, F_GETFL) & O_NONBLOCK == 0
  }

  /// Set while another program has the terminal, whose keys must not be taken.
  var isPaused: Bool {
    get { state.withLock { $0.isPaused } }
    set { state.withLock { $0.isPaused = newValue } }
  }

  func expectPosition() { state.withLock { $0.parser.awaitedPositions += 1 } }

  func forgetInterrupt() { state.withLock { if $0.endingSignal == SIGINT { $0.endingSignal = nil } } }

  func noteHangUp() { state.withLock { $0.endingSignal = $0.endingSignal ?? SIGHUP } }

  func descriptors(includingKeys: Bool) -> [Int32] {
    includingKeys && state.withLock { !$0.isPaused && $0.endingSignal == nil }
      ? [printed.number, descriptor.number] : [printed.number]
  }

  func read(_ ready: [Int32]) {
    if ready.contains(printed.number) { Terminal.keepPrintedText() }
    if ready.contains(descriptor.number) { fill() }
  }

  /// When to look even with nothing to read: a sequence is half read, or the watchdog has read something.
  var deadline: ContinuousClock.Instant? {
    state.withLock { $0.reports.isEmpty && $0.endingSignal == nil ? $0.deadline : .now }
  }

  var endingSignal: Int32? { state.withLock { $0.endingSignal } }

  /// Reads what is waiting, up to a bound that keeps an endless stream from holding up the screen.
  func fill() {
    state.withLock { state in
      guard !state.isPaused else { return }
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
