import FacetKernel
import FacetSystem
import FacetTestSupport
import Testing

struct ExecutorLifetimeTests {
  private struct Watcher: @unchecked Sendable {
    weak var executor: AnyObject?
  }

  /// A live answer comes from another thread, which may still be inside `enqueue` when the flow has ended.
  @Test func anExecutorOutlivesTheCallThatHandsItItsLastJob() async throws {
    let (isArmed, hasEnded, wasAlive) = (Locked(false), Condition(false), Locked<Bool?>(nil))
    let (watcher, answer) = (Locked(Watcher()), Promise<Void>())
    try await WorkerThread.run {
      let isQueued = Condition(false)
      let simulation = Simulation {
        guard isArmed.current else { return }
        isQueued.withLock { $0 = true }
        hasEnded.wait { $0 }
        // Time for its thread and its task to let go. Too little could only hide the fault.
        usleep(50_000)
        wasAlive.withLock { $0 = watcher.current.executor != nil }
      }
      watcher.withLock { $0.executor = simulation.executor }
      Task.detached(executorPreference: simulation.executor) { try await answer.value }
      try simulation.settle()
      isArmed.withLock { $0 = true }
      try WorkerThread.start { answer.resolve(.success(())) }
      isQueued.wait { $0 }
      try simulation.settle()
    }
    hasEnded.withLock { $0 = true }
    #expect(await eventually { wasAlive.current != nil })
    #expect(wasAlive.current == true)
  }
}
