import FacetCRescue
import FacetSystem

/// The one thread that takes the signals which end a run, and ends the process if the host's thread cannot.
///
/// It sleeps until a signal comes. With a terminal, whose Ctrl+C is a byte rather than a signal, it also looks a
/// few times a second while the host is awake, and reads the keyboard in its place if one turn goes on.
package final class Watchdog: Sendable {
  /// What the host's thread is doing.
  enum Activity {
    case sleeping, working
    /// Asleep at the end of a run, for as long as jobs are given.
    case waitingForJobs
    /// Saving state and stopping children, which is given time if no feature is what holds it up.
    case finishing
    case finished
  }

  private struct State {
    var activity = Activity.working
    var turn = 0
    var isLooking = false
    var signal: Int32?
    var signalCount = 0
    var keyboard: (any WorkspaceHost.Keyboard)?
    var saver: Saver?
  }

  private static let interval = Duration.milliseconds(150)
  private static let grace = Duration.milliseconds(1_500)
  private static let finishingGrace = Duration.seconds(10)

  private let state = Locked(State())
  private let pipe: WakePipe
  private let wakeHost: @Sendable () -> Void
  private let onSignal: @Sendable (Int32) -> Void

  /// Starts watching. Both functions are called on the watchdog's thread, `wakeHost` when it has news for the host.
  init(
    signals: [Int32], wakeHost: @escaping @Sendable () -> Void = {},
    onSignal: @escaping @Sendable (Int32) -> Void
  ) throws(FacetError) {
    pipe = try WakePipe(signals: signals)
    self.wakeHost = wakeHost
    self.onSignal = onSignal
    try WorkerThread.start(stackSize: 256 << 10) { self.watch() }
  }

  /// Runs `body`, which has no host and no state to save. A signal meanwhile ends the programs, and the process.
  package static func exitingOnSignal<Output>(_ body: () throws -> Output) throws -> Output {
    let watchdog = try Watchdog(signals: [SIGINT, SIGTERM, SIGHUP]) { signal in
      ChildProcess.endAll()
      _exit(128 + signal)
    }
    defer {
      // `body` may return because its programs were ended, and must not decide the exit status then.
      while watchdog.signal != nil { pause() }
      watchdog.note(.finished)
    }
    return try body()
  }

  /// The signal that asked the process to end, or that the keyboard stands for.
  var signal: Int32? {
    let (signal, keyboard) = state.withLock { ($0.signal, $0.keyboard) }
    return signal ?? keyboard?.endingSignal
  }

  var signalCount: Int { state.withLock { $0.signalCount } }

  func set(saver: Saver) { state.withLock { $0.saver = saver } }

  func set(keyboard: (any WorkspaceHost.Keyboard)?) {
    state.withLock { ($0.keyboard, $0.isLooking) = (keyboard, keyboard != nil) }
    pipe.wake()
  }

  func note(_ activity: Activity) {
    if activity == .finished { pipe.releaseSignals() }
    let mustWake = state.withLock { state in
      state.activity = activity
      state.turn += 1
      guard activity != .sleeping, state.keyboard != nil else { return activity == .finished }
      return !exchange(&state.isLooking, with: true) || activity == .finished
    }
    if mustWake { pipe.wake() }
  }

  private func watch() {
    var lastLook = (turn: -1, time: ContinuousClock.now)
    var isStuck = false
    var asked: ContinuousClock.Instant?
    while case let seen = state.current, seen.activity != .finished {
      let readsKeys = isStuck && seen.turn == lastLook.turn
      let ready = Descriptor.wait(
        toRead: [pipe.descriptor]
          + (seen.keyboard?.descriptors(includingKeys: readsKeys) ?? []).map { Descriptor($0) },
        timeout: seen.isLooking || asked != nil ? Self.interval : nil)
      seen.keyboard?.read(ready.map(\.number))
      // The host may have come unstuck and gone to sleep meanwhile, and would never learn of a key taken from it.
      if readsKeys, !ready.isEmpty { wakeHost() }
      for signal in ready.contains(pipe.descriptor) ? pipe.reset() : [] where signal != SIGPIPE {
        // A terminal that closes sends several, and none is anybody's wish to cut the jobs short.
        let count = signal == SIGHUP ? 0 : 1
        state.withLock { ($0.signal, $0.signalCount) = ($0.signal ?? signal, $0.signalCount + count) }
        onSignal(signal)
        wakeHost()
      }

      let now = ContinuousClock.now
      if now - lastLook.time >= Self.interval {
        state.withLock { state in
          isStuck = state.turn == lastLook.turn && state.activity != .sleeping
          if state.turn == lastLook.turn, !isStuck { state.isLooking = false }
          lastLook = (state.turn, now)
        }
      }
      // Only the time for which the host has had nothing else to wait for counts against it.
      asked = signal == nil ? nil : isWaitingForOthers ? now : asked ?? now
      if let signal, let asked { endIfOverdue(by: now - asked, signal: signal) }
    }
  }

  /// Whether the host waits for jobs, or for a service to stop. A second signal ends its patience with a service.
  private var isWaitingForOthers: Bool {
    let (activity, signalCount) = state.withLock { ($0.activity, $0.signalCount) }
    return activity == .waitingForJobs
      || activity == .finishing && signalCount <= 1 && ChildProcess.isGivingGrace
  }

  private func endIfOverdue(by wait: Duration, signal: Int32) {
    let feature = facet_feature_of_any_thread().map { String(cString: $0) }
    let (activity, saver) = state.withLock { ($0.activity, $0.saver) }
    let isHung = feature != nil || activity == .working
    guard activity != .finished, wait >= (isHung ? Self.grace : Self.finishingGrace) else { return }
    let isSaved = Self.succeeds(within: .milliseconds(300)) { try saver?.flush() }
    ChildProcess.endAll()
    let culprit = feature.map { "the feature '\($0)'" } ?? "the workspace"
    let loss = isSaved ? "" : ", and the last changes were not saved"
    _ = Self.succeeds(within: .milliseconds(500)) {
      facet_rescue()
      try Descriptor.standardError.write("error: \(culprit) was not responding\(loss)\n")
    }
    _exit(128 + signal)
  }

  /// Gives `work` a thread of its own, in case a disk or a terminal is what hangs.
  private static func succeeds(within timeout: Duration, _ work: @escaping @Sendable () throws -> Void)
    -> Bool
  {
    let outcome = Condition<Bool?>(nil)
    try? WorkerThread.start {
      let hasSucceeded = (try? work()) != nil
      outcome.withLock { $0 = hasSucceeded }
    }
    outcome.wait(timeout: timeout) { $0 != nil }
    return outcome.read { $0 == true }
  }
}
