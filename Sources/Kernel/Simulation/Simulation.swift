/// Virtual time and an executor that together make effects run the same way every time.
///
/// One thread drives it. Effects make progress only inside ``settle()`` and ``advance(by:)``.
package final class Simulation: Sendable {
  /// What work may take before it is taken for an endless loop.
  package struct Limits: Sendable {
    package var realTime: Duration
    package var actions: Int

    package init(realTime: Duration = .seconds(10), actions: Int = 1_000_000) {
      self.realTime = realTime
      self.actions = actions
    }
  }

  private static let interruption = "an interruption"

  package let clock: VirtualClock
  package let activity: Activity

  private let limits: Limits
  private let stepped: SteppedExecutor
  private let loopGuard: LoopGuard

  /// Creates a simulation that calls `onWork`, on any thread, whenever a task becomes ready to run.
  package init(
    start: Date = VirtualClock.defaultStart, limits: Limits = Limits(),
    onWork: @escaping @Sendable () -> Void = {}
  ) {
    stepped = SteppedExecutor(onWork: onWork)
    self.limits = limits
    clock = VirtualClock(start: start)
    activity = Activity(onAnswer: stepped.wakeWaiter)
    loopGuard = LoopGuard(limits: limits, onLimit: stepped.wakeWaiter)
  }

  deinit { stepped.shutDown() }

  package var executor: any TaskExecutor { stepped }
  package var watcher: any UpdateWatcher { loopGuard }

  /// The last few actions that were applied, oldest first.
  package var recentActions: [(feature: String, action: String)] { loopGuard.recentActions }

  /// Returns once no task can run and no live answer is due. Throws, naming the work, if that never comes.
  package func settle() throws(FacetError) {
    let isInTime = try stepped.run(
      timeout: limits.realTime, untilIdleAnd: { !activity.isAwaitingAnswer },
      or: { loopGuard.exceededLimit != nil })
    guard
      let exceededLimit = loopGuard.exceededLimit
        ?? (isInTime ? nil : "\(limits.realTime.spelled) of real time")
    else {
      return loopGuard.noteRest()
    }
    var message = "not at rest after \(exceededLimit)"
    let work = activity.unfinished.suffix(8).map { "\($0.description) in \($0.feature)" }
    if !work.isEmpty { message += "; still running: \(work.joined(separator: ", "))" }
    if let last = recentActions.last { message += "; the last action was \(last.action) in \(last.feature)" }
    throw FacetError(.timedOut, message)
  }

  /// Makes ``settle()`` throw, now and from now on. Any thread may call it.
  package func interrupt() { loopGuard.stop(after: Self.interruption) }

  package var isInterrupted: Bool { loopGuard.exceededLimit == Self.interruption }

  /// Lets time pass, settling at each moment at which something wakes.
  package func advance(by duration: Duration) throws(FacetError) {
    let end = clock.elapsed + duration
    repeat { try settle() } while clock.wakeNext(upTo: end)
  }
}
