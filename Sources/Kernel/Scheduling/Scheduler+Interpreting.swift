// What each kind of effect does to the tree of jobs.
extension Scheduler {
  func interpret(_ node: EffectNode, in parent: Job, scope: EffectScope) {
    var scope = scope
    switch node.kind {
    case .send(let action):
      let job = makeLeaf(in: parent, scope: scope, isOneShot: true)
      mailbox?.post(.result(action, job))
      mailbox?.post(.finished(job))
    case .run(let operation):
      run(operation, as: makeLeaf(in: parent, scope: scope, isOneShot: operation.isOneShot))
    case .listen(let topic):
      let job = makeLeaf(in: parent, scope: scope, isOneShot: false)
      let token = world.topics.listen(to: topic) { [mailbox, report = world.report] message in
        mailbox?.post(.result(TopicBus.Delivery(topic: topic, message: message, report: report), job))
      }
      job.interrupt = token.cancel
    case .publish(let topic, let message):
      world.topics.publish(message, to: topic)
    case .join(let id, let make):
      join(id, as: makeLeaf(in: parent, scope: scope, isOneShot: false), of: scope.owner, orMake: make)
    case .tell(let id, let action):
      tell(id, action, as: makeLeaf(in: parent, scope: scope, isOneShot: true), in: scope)
    case .reply(let outcome):
      conclude(scope.event, with: outcome)
    case .wait(let id):
      let waiter = makeLeaf(in: parent, scope: scope, isOneShot: true)
      for job in scope.owner.jobsByID[id] ?? [] where !waiter.isInside(job) {
        job.waiters.append(waiter)
        waiter.pendingCount += 1
      }
      review(waiter)
    case .deferred(let make):
      schedule(make().map { [$0] } ?? [], in: parent)
    case .merge:
      schedule(node.children, in: parent)
    case .sequence:
      let job = makeJob(in: parent, scope: scope)
      job.remaining = node.children[...]
      review(job)
    case .map(let lift):
      scope.lifts.append(lift)
      schedule(node.children, in: makeJob(in: parent, scope: scope))
    case .cancellable(let id):
      schedule(node.children, in: makeJob(in: parent, scope: scope, id: id))
    case .cancel(let id):
      for job in scope.owner.jobsByID[id] ?? [] { cancel(job) }
    case .throttle(let id, let interval, let keepsLatest):
      let opening = scope.owner.throttleOpenings[id] ?? .zero
      let isOpen = world.clock.elapsed >= opening
      guard isOpen || keepsLatest else { return }
      let admitted = EffectNode(.admit(id, interval), node.children)
      let waiting = EffectNode(.cancellable(id.waiting), [.sleep(until: opening), admitted].inSequence)
      schedule(
        [EffectNode(.cancel(id.waiting)), isOpen ? admitted : EffectNode(.cancellable(id), [waiting])],
        in: parent)
    case .admit(let id, let interval):
      scope.owner.closeThrottle(id, from: world.clock.elapsed, for: interval)
      // No longer waiting, so the next effect through the throttle must leave it running.
      for job in scope.owner.jobsByID.removeValue(forKey: id.waiting) ?? [] { job.id = nil }
      schedule(node.children, in: makeJob(in: parent, scope: scope, id: id))
    case .child(let key):
      guard let owner = scope.owner.owner(of: key, reportingTo: world) else { return }
      scope.owner = owner
      let job = makeJob(in: parent, scope: scope)
      owner.jobs.insert(job)
      schedule(node.children, in: job)
    }
  }

  private func makeJob(in parent: Job, scope: EffectScope, id: EffectID) -> Job {
    let job = makeJob(in: parent, scope: scope)
    job.id = id
    scope.owner.jobsByID[id, default: []].insert(job)
    return job
  }

  private func makeLeaf(in parent: Job, scope: EffectScope, isOneShot: Bool) -> Job {
    let job = makeJob(in: parent, scope: scope)
    job.isOneShot = isOneShot
    if isOneShot { scope.event?.oneShotCount += 1 }
    return job
  }

  private func run(_ operation: EffectNode.Operation, as job: Job) {
    guard let mailbox else { return }
    let kind: Activity.Kind = job.scope?.isSubscription == true ? .subscription : .effect
    let ticket = world.activity?.begin(kind, operation.description, feature: world.feature)
    let context = EffectEnvironment(
      world: world, job: job, mailbox: mailbox, startTime: world.clock.elapsed,
      viewer: job.scope?.event?.viewer)
    let task = Task.detached(executorPreference: world.executor) {
      if !Task.isCancelled { await operation.body(context) }
      mailbox.post(.finished(job))
      ticket?.end()
    }
    guard operation.isLasting else {
      let farewell = operation.farewell.flatMap { job.scope?.lifted($0) }
      job.interrupt = {
        task.cancel()
        if let farewell { mailbox.post(.interrupted(farewell)) }
      }
      return
    }
    job.interrupt = { [world] in world.lastingWork.adopt(task, executor: world.executor) }
  }
}
