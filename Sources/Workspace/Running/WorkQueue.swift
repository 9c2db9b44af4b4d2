/// Work that other threads leave for the workspace's, which does it between inputs.
package final class WorkQueue: Sendable {
  private let waiting = Locked<[@Sendable (Workspace) -> Void]>([])
  private let onArrival: @Sendable () -> Void

  init(onArrival: @escaping @Sendable () -> Void) { self.onArrival = onArrival }

  package var isEmpty: Bool { waiting.withLock { $0.isEmpty } }

  func post(_ work: @escaping @Sendable (Workspace) -> Void) {
    waiting.withLock { $0.append(work) }
    onArrival()
  }

  /// Returns a function that any thread may call, to have `work` done on the workspace's.
  /// That function may be released on any thread, so `work` should capture objects weakly.
  package func callback(_ work: @escaping () -> Void) -> @Sendable () -> Void {
    nonisolated(unsafe) let work = work
    return { [self] in post { _ in work() } }
  }

  func run(with workspace: Workspace) -> Bool {
    let jobs = waiting.withLock { exchange(&$0, with: []) }
    for job in jobs { job(workspace) }
    return !jobs.isEmpty
  }
}
