/// A workspace's jobs: those that run, and the last few that have ended. Only the workspace's thread uses it.
package final class Jobs {
  /// What a job was started with.
  package struct Start {
    package let number: Int
    package let feature: String
    package let action: ConfigAction
    package let values: [Reference: String]
  }

  /// How long jobs get to finish when the run ends with nobody to ask.
  package static let grace = Duration.seconds(10)
  /// How many of one action may run at once, which a held key would soon pass.
  private static let runningLimit = 16
  private static let endedLimit = 20

  /// Oldest first.
  private(set) var all: [Job] = []

  private unowned let workspace: Workspace
  private let log: ActionLog
  private var endings: [Int: (logged: ActionLog.Entry?, onEnd: (Job) -> Void)] = [:]
  private var count = 0
  private var endOfGrace: ContinuousClock.Instant?
  private let isCatchUpDue = Locked(false)

  init(_ workspace: Workspace) { (self.workspace, log) = (workspace, workspace.actionLog) }

  /// Those that run and the last few that have ended, oldest first.
  package var recent: [Start] {
    all.map {
      Start(number: $0.number, feature: $0.identity.feature, action: $0.action, values: $0.identity.values)
    }
  }

  /// The commands that run in the background.
  var running: [Job] { all.filter { $0.isRunning && $0.isListed } }

  /// For a run that is ending: until when to wait for jobs, counted from the first time that this is asked.
  /// It is `nil` once there is nothing to wait for.
  package var deadline: ContinuousClock.Instant? {
    guard !running.isEmpty else { return nil }
    endOfGrace = endOfGrace ?? .now + Self.grace
    return endOfGrace.flatMap { $0 > .now ? $0 : nil }
  }

  /// For a person who has agreed to end them.
  func forgoGrace() { endOfGrace = .now }

  /// Starts a job, unless the same is running already. `onEnd` is called once, later.
  func start(
    _ work: JobModel.Work, as prepared: PreparedAction, inputs: Value.Object,
    onEnd: @escaping (Job) -> Void
  ) throws(FacetError) -> Job {
    let action = prepared.action
    let identity = Job.Identity(
      feature: prepared.feature, action: action.name, values: prepared.usedTexts(with: inputs))
    let alike = running.filter {
      $0.identity.feature == identity.feature && $0.identity.action == action.name
    }
    guard action.isConcurrent || !alike.contains(where: { $0.identity == identity }) else {
      throw FacetError(.denied, "it is still running, so it was not started again")
    }
    guard alike.count < Self.runningLimit else {
      throw FacetError(.tooLarge, "\(Self.runningLimit) are still running, so no more was started")
    }
    let logged = try log.begin(
      action.name, of: prepared.feature, in: prepared.scope, values: prepared.loggedValues(with: inputs))
    count += 1
    let job = Job(
      work, as: prepared, number: count, identity: identity, subject: prepared.subject(with: inputs)
    ) { [isCatchUpDue, queue = workspace.queue] in
      if !isCatchUpDue.withLock({ exchange(&$0, with: true) }) { queue.post { $0.jobs.catchUp() } }
    }
    all.append(job)
    endings[count] = (logged, onEnd)
    tellViewers()
    return job
  }

  /// Ends them with the run. Returns what was cut short.
  func stopAll() -> [String] {
    for job in all { job.stop() }
    for job in all {
      _ = job.catchUp()
      let cut = job.isRunning ? FacetError(.cancelled, "it was ended with the run") : nil
      log.end(endings[job.number]?.logged, failure: cut ?? job.failure, status: job.exitStatus)
    }
    endings = [:]
    return running.map(\.description)
  }

  private func catchUp() {
    isCatchUpDue.withLock { $0 = false }
    let ended = all.filter { $0.catchUp() }
    let kept = all.filter { !$0.isRunning && $0.isListed }.suffix(Self.endedLimit).map(\.number)
    all.removeAll { !$0.isRunning && !kept.contains($0.number) }
    for job in ended {
      guard let ending = endings.removeValue(forKey: job.number) else { continue }
      log.end(ending.logged, failure: job.failure, status: job.exitStatus)
      ending.onEnd(job)
    }
    tellViewers()
  }

  private func tellViewers() { for viewer in workspace.viewers.map(\.object) { viewer.followJobs() } }
}
