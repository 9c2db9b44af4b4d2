import FacetSystem
import FacetWorkspace

package struct WorkerOptions {
  /// How many jobs run at once. With 0 they run in this process, which then ends if one crashes.
  package var processCount: Int
  /// Whether a crash is traced to its line of source, which takes seconds.
  package var findsSourceLines = false
  /// Whether what features print is passed on.
  package var forwardsOutput = false

  /// `wanted` is granted unless this is a test runner, whose other threads a copy could not do without.
  package init(processes wanted: Int) {
    processCount = CommandLine.arguments.contains { $0.contains(".xctest") } ? 0 : wanted
  }

  /// What a job must give its workspace, so that a crash or a hang can name the feature and the action.
  package var watchers: [any UpdateWatcher] {
    processCount > 0 ? [FeatureTracker(keepsLastAction: true)] : []
  }
}

/// A signal that asks the process to end has come while it waited for its workers.
package struct Interruption: Error {
  /// What to exit with.
  package let status: Int32
}

/// Runs jobs in worker processes, and hands back what they did in the order in which they were submitted.
///
/// It starts no thread, as a fork copies only the thread that calls it. Releasing it ends the workers.
package final class WorkerPool<Job: Codable, Event: Codable & Sendable> {
  /// Does a job, saying what happens as it goes. Returns false if it leaves work behind that would never end.
  package typealias Work = (Job, _ emit: @escaping @Sendable (Event) -> Void) throws -> Bool

  package struct Outcome {
    /// All that the job emitted, up to any crash.
    package let events: [Event]
    package let crash: WorkerCrash?
  }

  private final class Submission {
    let job: Job
    let timeout: Duration
    var isStarted = false
    var events: [Value] = []
    var ending: WorkerProcess.Ending?

    init(_ job: Job, timeout: Duration) { (self.job, self.timeout) = (job, timeout) }
  }

  package let options: WorkerOptions

  private let work: Work
  private let signals: WakePipe?
  private var submissions: [Submission] = []
  private var workers: [(process: WorkerProcess, submission: Submission?)] = []

  package init(_ options: WorkerOptions, work: @escaping Work) throws(FacetError) {
    (self.options, self.work) = (options, work)
    signals = options.processCount > 0 ? try WakePipe(signals: [SIGINT, SIGTERM, SIGHUP]) : nil
  }

  /// Queues a job, in which one update may take `timeout`.
  package func submit(_ job: Job, timeout: Duration) { submissions.append(Submission(job, timeout: timeout)) }

  /// Forgets the jobs whose outcomes have not been taken.
  package func discardSubmitted() { submissions = [] }

  /// Waits for the oldest job, if there is one. Throws ``Interruption``, or what the job threw.
  package func next() throws -> Outcome? {
    guard let first = submissions.first else { return nil }
    defer { submissions.removeFirst() }
    guard let signals else {
      let events = Locked<[Event]>([])
      _ = try work(first.job) { event in events.withLock { $0.append(event) } }
      return Outcome(events: events.current, crash: nil)
    }
    while true {
      try startJobs()
      switch first.ending {
      case .finished: return Outcome(events: try first.events.map { try $0.decoded() }, crash: nil)
      case .crashed(let crash):
        return Outcome(events: try first.events.map { try $0.decoded() }, crash: crash)
      case .failed(let error): throw error
      case nil: try readWorkers(or: signals)
      }
    }
  }

  private func startJobs() throws(FacetError) {
    for submission in submissions where !submission.isStarted {
      if workers.count < options.processCount, workers.allSatisfy({ $0.submission != nil }) {
        workers.append((try makeWorker(), nil))
      }
      guard let index = workers.firstIndex(where: { $0.submission == nil }) else { return }
      (workers[index].submission, submission.isStarted) = (submission, true)
      workers[index].process.start(try Value(encoding: submission.job), timeout: submission.timeout)
    }
  }

  private func makeWorker() throws(FacetError) -> WorkerProcess {
    try WorkerProcess(options: options) {
      signals?.releaseSignals()
      for worker in workers { worker.process.closePipes() }
    } work: { [work] job, emit in
      try work(job.decoded()) { event in (try? Value(encoding: event)).map(emit) }
    }
  }

  private func readWorkers(or signals: WakePipe) throws(Interruption) {
    let busy = workers.filter { $0.submission != nil }
    // Not a key path: in a generic type, one is made anew on each use.
    let ready = Descriptor.wait(toRead: [signals.descriptor] + busy.flatMap { $0.process.descriptors })
    // Asked each time: a terminal signals the workers too, and their end is then no crash.
    if let signal = signals.reset().first { throw Interruption(status: 128 + signal) }
    for index in workers.indices.reversed() {
      guard case (let process, let submission?) = workers[index],
        process.descriptors.contains(where: ready.contains)
      else { continue }
      submission.ending = process.read(into: &submission.events)
      switch submission.ending {
      case nil: break
      case .finished(isReusable: true): workers[index].submission = nil
      default: workers.remove(at: index)
      }
    }
  }
}
