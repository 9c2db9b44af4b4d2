/// Starts, tracks and cancels one store's effects. Only the thread that has claimed the store uses it.
///
/// Running effects form a tree of jobs. Every walk here is a loop over an explicit list, never recursion,
/// so that no depth of merging, chaining or nesting can overflow the stack.
final class Scheduler {
  private enum Step {
    case start(EffectNode, in: Job)
    /// Moves a group on if nothing is left in it.
    case review(Job)
  }

  let world: World
  let watcher: FeatureWatcher?
  /// Who sent the action that is being applied at once. A queued action carries its own.
  var viewer: ViewerID?
  var mailbox: Mailbox?
  private(set) var isStopped = false

  private let root: Owner
  private var steps: [Step] = []
  private var mountUpdates: [() -> Void] = []
  private var startups: [(node: EffectNode, scope: EffectScope)] = []

  /// The event that new effects belong to. It is made on demand, as most actions start nothing.
  private var event: EventProgress?
  private var wantsEvent = false
  private var changedEvents: [EventProgress] = []

  init(world: World, root: Owner) {
    self.world = world
    self.root = root
    watcher = world.featureMonitor
  }

  // MARK: What the store calls

  func handle(_ message: StoreMessage, apply: (AnyAction, _ isFromEffect: Bool) -> Void) {
    switch message {
    case .action(let action, let progress):
      event = progress
      apply(action, false)
    case .result(let action, let job, _):
      guard let scope = job.scope else { break }
      (event, wantsEvent) = (scope.event, false)
      if let action = scope.lifted(action) { apply(action, true) }
    case .interrupted(let action):
      wantsEvent = false
      apply(action, true)
    case .sourceChanged(let link):
      guard let scope = link.job.scope, let action = link.takeChange().flatMap(scope.lifted) else { break }
      event = EventProgress(mailbox: mailbox)
      link.reaction = event
      apply(action, true)
    case .sourceSettled(let link, let task, let job):
      finishTelling(link, task, job: job)
    case .finished(let job):
      job.interrupt = nil
      cancel(job)
    case .cancel(let progress):
      for job in progress.jobs { cancel(job) }
    case .perform(let work):
      work()
    }
    runPending()
    concludeEvent()
    if case .result(_, _, let waiter) = message { waiter?.resume() }
  }

  /// Brings children and subscriptions up to date, and then starts an update's effect.
  func start(_ node: EffectNode?) {
    if !mountUpdates.isEmpty { updateMounts() }
    if let node { launch(node, in: EffectScope(owner: root, lifts: [], event: currentEvent())) }
    runPending()
  }

  /// Tells those who wait how far their events have come, and returns the current one.
  @discardableResult
  func concludeEvent() -> EventProgress? {
    (wantsEvent, viewer) = (true, nil)
    guard event != nil || !changedEvents.isEmpty else { return nil }
    let (concluded, changed) = (event, changedEvents)
    (event, changedEvents) = (nil, [])
    concluded?.publish()
    for progress in changed { progress.publish() }
    return concluded
  }

  func runPending() {
    guard !(steps.isEmpty && startups.isEmpty && mountUpdates.isEmpty) else { return }
    updateMounts()
    runSteps()
    for (node, scope) in exchange(&startups, with: []) { launch(node, in: scope) }
  }

  func stop() {
    isStopped = true
    remove(root)
    steps = []
    concludeEvent()
  }

  // MARK: What mounts call

  /// Puts off a child's update until its parent's has returned, which keeps the stack shallow.
  func later(_ update: @escaping () -> Void) { mountUpdates.append(update) }

  /// Queues a model's start-up effect to run after the effect of the action that made it appear.
  func startUp(_ node: EffectNode, for owner: Owner) {
    startups.append((node, EffectScope(owner: owner, lifts: owner.lifts, event: currentEvent())))
  }

  /// Starts an effect as a job of its own, and returns that.
  @discardableResult
  func launch(_ node: EffectNode, in scope: EffectScope) -> Job {
    let job = makeJob(in: nil, scope: scope)
    scope.owner.jobs.insert(job)
    scope.event?.jobs.insert(job)
    schedule([node], in: job)
    runSteps()
    return job
  }

  /// Cancels the work of a model that has gone, and of all inside it.
  func remove(_ owner: Owner) {
    var owners = [owner]
    while let owner = owners.popLast() {
      for job in owner.jobs { cancel(job) }
      owners += owner.children.values
      owner.children = [:]
    }
  }

  /// Ends a job and all inside it. To its parent this is no different from its finishing.
  func cancel(_ job: Job) {
    if let parent = job.parent { review(parent) }
    var jobs = [job]
    while let job = jobs.popLast() {
      guard let scope = job.scope else { continue }
      jobs += job.children
      job.parent?.children.remove(job)
      scope.owner.forget(job)
      if let event = scope.event {
        event.jobs.remove(job)
        if job.isOneShot { event.oneShotCount -= 1 }
        noteChange(to: event)
      }
      (job.scope, job.parent, job.children, job.remaining) = (nil, nil, [], [])
      for waiter in exchange(&job.waiters, with: []) {
        waiter.pendingCount -= 1
        review(waiter)
      }
      exchange(&job.interrupt, with: nil)?()
    }
  }

  // MARK: What effects call

  /// Gives an event its reply or its failure, unless it has either.
  func conclude(_ event: EventProgress?, with outcome: Result<Answer, FacetError>) {
    guard let event, event.outcome == nil else { return }
    event.outcome = outcome
    noteChange(to: event)
  }

  func noteChange(to event: EventProgress) {
    if changedEvents.last !== event { changedEvents.append(event) }
  }

  func makeJob(in parent: Job?, scope: EffectScope) -> Job {
    let job = Job(scope: scope)
    job.parent = parent
    parent?.children.insert(job)
    return job
  }

  func schedule(_ nodes: [EffectNode], in job: Job) {
    job.pendingCount += nodes.count
    review(job)
    steps += nodes.reversed().lazy.map { .start($0, in: job) }
  }

  func review(_ job: Job) { steps.append(.review(job)) }

  // MARK: Working off what is pending

  private func updateMounts() {
    while !mountUpdates.isEmpty {
      for update in exchange(&mountUpdates, with: []) { update() }
    }
  }

  private func currentEvent() -> EventProgress? {
    if event == nil, wantsEvent { event = EventProgress(mailbox: mailbox, viewer: viewer) }
    return event
  }

  private func runSteps() {
    while let step = steps.popLast() {
      switch step {
      case .start(let node, let job):
        job.pendingCount -= 1
        if let scope = job.scope { interpret(node, in: job, scope: scope) }
      case .review(let job):
        guard job.scope != nil, job.pendingCount == 0, job.children.isEmpty else { continue }
        if let next = job.remaining.popFirst() { schedule([next], in: job) } else { cancel(job) }
      }
    }
  }
}
