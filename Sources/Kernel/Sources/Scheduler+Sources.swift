// A subscriber's side of a source.
extension Scheduler {
  /// Keeps a source running for as long as `job` is.
  func join(_ id: SourceID, as job: Job, of owner: Owner, orMake make: (World) -> any RunningSource) {
    let key = SourcePool.Key(feature: world.feature, source: id)
    let link = SourceLink(id, to: world.sources.retain(key) { make(world) }, job: job, mailbox: mailbox)
    let token = link.source.listen(link.noteChange)
    owner.sourceLinks.append(link)
    job.interrupt = { [pool = world.sources] in
      token.cancel()
      owner.sourceLinks.removeAll { $0 === link }
      pool.release(key)
    }
    link.noteChange()
  }

  /// Passes an action on. `job` ends once the source has settled, and then the subscriber too.
  func tell(_ id: SourceID, _ action: AnyAction, as job: Job, in scope: EffectScope) {
    guard let link = scope.owner.sourceLinks.first(where: { $0.id == id }) else {
      let mistake = "an action was sent to a \(id.typeName) that is not among the sender's 'subscriptions'"
      world.report(mistake)
      conclude(scope.event, with: .failure(FacetError(.invalid, mistake)))
      return cancel(job)
    }
    let task = link.source.send(action, from: scope.event?.viewer)
    task.whenSettled { [mailbox] in mailbox?.post(.sourceSettled(link, task, job)) }
  }

  /// Word of the source's last change came earlier in the queue, so the subscriber has begun to react to it.
  func finishTelling(_ link: SourceLink, _ task: EventTask, job: Job) {
    guard let scope = job.scope else { return }
    if let failure = task.failure { conclude(scope.event, with: .failure(failure)) }
    if let answer = task.answer { conclude(scope.event, with: .success(answer)) }
    guard let reaction = link.reaction, reaction !== scope.event else { return cancel(job) }
    EventTask(reaction).whenSettled { [mailbox] in mailbox?.post(.finished(job)) }
  }
}
