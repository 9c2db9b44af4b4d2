import FacetKernel
import FacetSystem

/// Runs effects on threads that sleep for good when there is nothing to do.
///
/// The global pool will not serve: on Linux, once it has run one task, its monitor wakes every second for ever.
final class QuietExecutor: TaskExecutor {
  private struct Pool {
    var jobs: ArraySlice<UnownedJob> = []
    var threads = 0
    var busyThreads = 0
    var jobCount = 0
    var isRetired = false
  }

  private let pool = Condition(Pool())

  func enqueue(_ job: consuming ExecutorJob) {
    // The runtime calls this without holding the executor, and the job's task may let go of the last reference.
    let hold = Unmanaged.passRetained(self)
    defer { hold.release() }
    let job = UnownedJob(job)
    let needsThread = pool.withLock { pool in
      pool.jobs.append(job)
      pool.jobCount += 1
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

  /// How many jobs there have been, or `nil` while one runs or waits to. Two equal answers mean that none ran.
  var jobCountIfIdle: Int? { pool.read { $0.jobs.isEmpty && $0.busyThreads == 0 ? $0.jobCount : nil } }

  /// Lets the threads end whenever there is no job. Cancelled tasks can still run to their end.
  func retire() { pool.withLock { $0.isRetired = true } }

  private func work() {
    var isNeeded = true
    while isNeeded {
      pool.wait { !$0.jobs.isEmpty || $0.isRetired }
      let job: UnownedJob? = pool.withLock { pool in
        isNeeded = !pool.jobs.isEmpty || !pool.isRetired
        if !pool.jobs.isEmpty { pool.busyThreads += 1 } else if !isNeeded { pool.threads -= 1 }
        return pool.jobs.popFirst()
      }
      guard let job else { continue }
      job.runSynchronously(on: asUnownedTaskExecutor())
      pool.withLock { $0.busyThreads -= 1 }
    }
  }
}
