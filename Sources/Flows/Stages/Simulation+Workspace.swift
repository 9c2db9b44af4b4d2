import FacetKernel

extension Simulation {
  static let roundLimit = 10_000
  private static let wakeLimit = 1_000_000

  /// Has a workspace run on its time and its executor.
  package func adopt(_ options: inout Workspace.Options) {
    options.clock = clock
    options.executor = executor
    options.watchers.append(watcher)
    options.activity = activity
    options.savesInBackground = false
  }

  /// Runs effects, and the work that they leave for the workspace's thread, until there is no more of either.
  package func runEffects(of workspace: Workspace) throws(FacetError) {
    for _ in 0..<Self.roundLimit {
      try settle()
      if !workspace.runQueuedWork() { return }
    }
    throw FacetError(.timedOut, "not at rest after \(Self.roundLimit) host requests with time standing still")
  }

  /// Lets time pass, and runs the effects at each moment at which something wakes.
  package func advance(_ workspace: Workspace, by duration: Duration) throws(FacetError) {
    let end = clock.elapsed + duration
    for _ in 0..<Self.wakeLimit {
      try advance(by: min(clock.nextDeadline ?? end, end) - clock.elapsed)
      try runEffects(of: workspace)
      if clock.elapsed >= end { return }
    }
    throw FacetError(.timedOut, "timers fired \(Self.wakeLimit) times before \(duration.spelled) had passed")
  }
}
