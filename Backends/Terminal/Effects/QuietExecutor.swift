import FacetKernel
import FacetSystem

/// Runs effects on threads that sleep for good when there is nothing to do.
///
/// The global pool will not serve: on Linux, once it has run one task, its monitor wakes every second for ever.
/// The threads last as long as the process, and so keep the executor alive.
final class QuietExecutor: TaskExecutor {
  private struct Pool {
    var jobs: ArraySlice<UnownedJob> = []
    var threads = 0
    var busyThreads = 0
  }

  private let pool = Condition(Pool())

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    let needsThread = pool.withLock { pool in
      pool.jobs.append(job)
      guard pool.jobs.count > pool.threads - pool.busyThreads, pool.threads < Self.threadLimit else {
        return false
      }
      pool.threads += 1
      return true
    }
    // Without a new thread, the job waits for one that there is, or for the next job's attempt.
    guard needsThread, (try? WorkerThread.start { [self] in work() }) == nil else { return }
    pool.withLock { $0.threads -= 1 }
  }

  /// More than the cores of a small machine, so that one effect which never pauses does not starve the rest.
  private static let threadLimit = max(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 4)

  private func work() {
    while true {
      pool.wait { !$0.jobs.isEmpty }
      let job: UnownedJob? = pool.withLock { pool in
        if !pool.jobs.isEmpty { pool.busyThreads += 1 }
        return pool.jobs.popFirst()
      }
      guard let job else { continue }
      job.runSynchronously(on: asUnownedTaskExecutor())
      pool.withLock { $0.busyThreads -= 1 }
    }
  }
}
