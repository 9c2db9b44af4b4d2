import FacetKernel

/// Runs jobs on another executor one at a time, in the order in which they came.
///
/// On several threads, two effects that were started one after the other could reach storage in either order.
final class SerialLane: TaskExecutor {
  private let base: any TaskExecutor
  private let queue = Locked<(jobs: ArraySlice<UnownedJob>, isRunning: Bool)>(([], false))

  init(on base: any TaskExecutor) { self.base = base }

  func enqueue(_ job: consuming ExecutorJob) {
    // The runtime calls this without holding the executor, and the job's task may let go of the last reference.
    let hold = Unmanaged.passRetained(self)
    defer { hold.release() }
    let job = UnownedJob(job)
    let wasRunning = queue.withLock { queue in
      queue.jobs.append(job)
      return exchange(&queue.isRunning, with: true)
    }
    if !wasRunning { runNext() }
  }

  /// A task for each job, so that a busy lane keeps no thread from the other features.
  private func runNext() {
    Task.detached(executorPreference: base) { [self] in
      queue.withLock { $0.jobs.popFirst() }?.runSynchronously(on: asUnownedTaskExecutor())
      let hasMore = queue.withLock { queue in
        queue.isRunning = !queue.jobs.isEmpty
        return queue.isRunning
      }
      if hasMore { runNext() }
    }
  }
}
