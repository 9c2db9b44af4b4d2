import FacetSystem
import FacetUI

/// Keeps a plugin's program running, on a thread of its own.
final class Supervisor: Sendable {
  private struct State {
    var stopDeadline: ContinuousClock.Instant?
    var relaunchDeadline: ContinuousClock.Instant?
    var isRestartWanted = false
    var hasEnded = false
  }

  /// How long the last calls get to be answered, so that the last keys typed are in the last save.
  private static let stopTimeout = Duration.milliseconds(500)
  private static let firstRestartDelay = Duration.milliseconds(50)

  let wakePipe: WakePipe
  let conversation: SharedConversation
  private let observer: (any PluginObserver)?
  private let state = Condition(State())

  init(_ launch: Launch, conversation: SharedConversation, observer: (any PluginObserver)?) throws(FacetError)
  {
    wakePipe = try WakePipe()
    self.conversation = conversation
    self.observer = observer
    conversation.wake.withLock { $0 = { [wakePipe] in wakePipe.wake() } }
    try WorkerThread.start { [self] in supervise(launch) }
  }

  private var stopDeadline: ContinuousClock.Instant? { state.read(\.stopDeadline) }

  /// When this run of the program must end, whatever it has left to answer.
  var runDeadline: ContinuousClock.Instant? { state.read { $0.stopDeadline ?? $0.relaunchDeadline } }

  var shouldStop: Bool { runDeadline.map { $0 <= .now || !conversation.read(\.hasOpenInput) } ?? false }

  func log(_ line: String) { conversation.context.log(line) }

  /// Applies what the program has done, or has failed to do, in a turn of the observer's if there is one.
  func apply<Success, Failure>(_ body: (inout Conversation) throws(Failure) -> Success) throws(Failure)
    -> Success
  {
    // Whoever stops the plugin may be holding the turn.
    while let observer, stopDeadline == nil {
      guard observer.beginTurn(timeout: .milliseconds(20)) else { continue }
      defer { observer.endTurn() }
      return try conversation.change(observer: observer, body)
    }
    return try conversation.change(body)
  }

  /// Starts the program again, after the conversation has been restarted.
  func restart() { state.withLock { $0.isRestartWanted = true } }

  /// Ends this run of the program once it has answered, and starts another.
  func relaunch() {
    state.withLock { $0.relaunchDeadline = $0.relaunchDeadline ?? .now + Self.stopTimeout }
    wakePipe.wake()
  }

  /// If a relaunch is wanted, has every call from now on wait for the next run.
  func prepareRelaunch() {
    guard state.withLock({ $0.relaunchDeadline.take() != nil && $0.stopDeadline == nil }) else { return }
    log("the plugin is restarted, as its files have changed")
    apply { $0.relaunch() }
  }

  /// Blocks until the program has ended and been reaped.
  func stop() {
    state.withLock { $0.stopDeadline = $0.stopDeadline ?? .now + Self.stopTimeout }
    wakePipe.wake()
    state.wait(until: \.hasEnded)
  }

  private func supervise(_ launch: Launch) {
    ChildProcess.blockBrokenPipeSignal()
    let mask = conversation.context.mask
    var delay = Self.firstRestartDelay
    repeat {
      guard let (cause, errorLines) = runOnce(launch), stopDeadline == nil else { continue }
      log("the plugin \(cause)")
      conversation.reportFault(cause.message)
      let needsRestart = apply {
        $0.fail(FacetError(cause.code, mask(cause.message)), errorLines: errorLines.map(mask))
        return $0.needsRestart
      }
      state.wait(timeout: needsRestart ? nil : delay) {
        $0.stopDeadline != nil || $0.relaunchDeadline != nil || $0.isRestartWanted
      }
      state.withLock { $0.isRestartWanted = false }
      prepareRelaunch()
      delay = needsRestart ? Self.firstRestartDelay : min(delay * 3, .seconds(1))
    } while stopDeadline == nil
    conversation.change { $0.end() }
    state.withLock { $0.hasEnded = true }
  }

  /// Returns why the program failed and its last lines on stderr, unless it was stopped.
  private func runOnce(_ launch: Launch) -> (FacetError, [String])? {
    do {
      try conversation.context.checkTrust()
      var process = try PluginProcess(launch, for: self)
      return process.run().map { ($0, process.errorTail.lastLines) }
    } catch {
      return (error, [])
    }
  }
}
