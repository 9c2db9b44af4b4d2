import FacetCTerminal
import FacetSystem
import FacetWorkspace

/// A thread that ends the process when it is asked to end and the main thread cannot.
///
/// It sleeps while the main thread does. Otherwise it looks a few times a second, and if it finds the same
/// turn of the loop still going, it reads the keyboard in its place.
final class Watchdog: Sendable {
  /// What the main thread is doing.
  enum Activity {
    case sleeping, working
    /// Waiting for another program, which has the terminal and its Ctrl+C.
    case away
    /// Saving state and stopping children, which is given time if no feature is what holds it up.
    case finishing
    case finished
  }

  private struct State {
    var activity = Activity.working
    var turn = 0
    var isLooking = true
    var signal: Int32?
  }

  private static let interval = Duration.milliseconds(150)
  private static let grace = Duration.seconds(1)
  private static let finishingGrace = Duration.seconds(10)

  private let state = Locked(State())
  private let bell: Doorbell
  private let input: InputQueue
  private let printed: Descriptor
  private let saver: Saver
  private let onSignal: @Sendable () -> Void

  /// Starts watching. It also keeps what is printed, as a feature that prints may be blocking the main thread.
  init(input: InputQueue, printed: Descriptor, saver: Saver, onSignal: @escaping @Sendable () -> Void)
    throws(FacetError)
  {
    bell = try Doorbell(signals: [SIGTERM, SIGINT, SIGHUP, SIGQUIT])
    self.input = input
    self.printed = printed
    self.saver = saver
    self.onSignal = onSignal
    try WorkerThread.start(stackSize: 256 << 10) { self.watch() }
  }

  /// The signal that asked the process to end.
  var signal: Int32? { state.withLock { $0.signal } }

  func note(_ activity: Activity) {
    let mustWake = state.withLock { state in
      state.activity = activity
      state.turn += 1
      guard activity == .finished || (activity == .working && !state.isLooking) else { return false }
      state.isLooking = true
      return true
    }
    if mustWake { bell.ring() }
  }

  private func watch() {
    var lastLook = (turn: -1, time: ContinuousClock.now)
    var isStuck = false
    var asked: ContinuousClock.Instant?
    while case let seen = state.current, seen.activity != .finished {
      let readsKeys = isStuck && seen.turn == lastLook.turn && input.endingSignal == nil
      let ready = Descriptor.wait(
        toRead: [bell.descriptor, printed] + (readsKeys ? [input.descriptor] : []),
        timeout: seen.isLooking || asked != nil ? Self.interval : nil)
      if ready.contains(printed) { Terminal.keepPrintedText() }
      for signal in ready.contains(bell.descriptor) ? bell.answer() : [] { receive(signal) }
      // Holding the lock keeps the main thread from handing the terminal to an editor in mid-read.
      if readsKeys { state.withLock { if $0.turn == lastLook.turn { input.fill() } } }

      let now = ContinuousClock.now
      if now - lastLook.time >= Self.interval {
        state.withLock { state in
          isStuck = state.turn == lastLook.turn && state.activity == .working
          if state.turn == lastLook.turn, !isStuck { state.isLooking = false }
          lastLook = (state.turn, now)
        }
      }
      guard let signal = signal ?? input.endingSignal else { continue }
      let since = asked ?? now
      asked = since
      endIfOverdue(by: now - since, signal: signal)
    }
  }

  private func receive(_ signal: Int32) {
    state.withLock { state in
      if state.activity == .away, signal == SIGINT || signal == SIGQUIT { return }
      state.signal = state.signal ?? signal
    }
    onSignal()
  }

  private func endIfOverdue(by wait: Duration, signal: Int32) {
    let feature = facet_feature_of_any_thread().map { String(cString: $0) }
    let isHung = feature != nil || state.current.activity == .working
    guard wait >= (isHung ? Self.grace : Self.finishingGrace) else { return }
    // Saving gets a thread of its own, in case that is what hangs.
    let isSaved = Condition(false)
    try? WorkerThread.start { [saver] in
      if (try? saver.flush()) != nil { isSaved.withLock { $0 = true } }
    }
    facet_rescue()
    let loss = isSaved.wait(timeout: .milliseconds(300)) { $0 } ? "" : ", and the last changes were not saved"
    // A terminal that takes no more output would block this thread too.
    if !Descriptor.wait(toWrite: [.standardError], timeout: .zero).isEmpty {
      let culprit = feature.map { "the feature '\($0)'" } ?? "the workspace"
      try? Descriptor.standardError.write(
        "error: \(culprit) was not responding\(loss)\n")
    }
    _exit(128 + signal)
  }
}
