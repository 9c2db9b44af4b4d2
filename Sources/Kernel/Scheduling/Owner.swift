/// A model that is present in a store's state, and so may have work running: the root, or a child.
/// Effect ids mean something only within one owner.
class Owner {
  /// From the root inwards.
  let lifts: [Lift]
  var children: [ChildKey: Owner] = [:]
  var declaredLinks: Set<ChildKey.Link> = []
  var jobs: Set<Job> = []
  var jobsByID: [EffectID: Set<Job>] = [:]
  var sourceLinks: [SourceLink] = []
  /// When each throttle next lets an effect through.
  private(set) var throttleOpenings: [EffectID: Duration] = [:]

  init(lifts: [Lift]) { self.lifts = lifts }

  func forget(_ job: Job) {
    jobs.remove(job)
    guard let id = job.id else { return }
    jobsByID[id]?.remove(job)
    if jobsByID[id]?.isEmpty == true { jobsByID[id] = nil }
  }

  func closeThrottle(_ id: EffectID, from now: Duration, for interval: Duration) {
    // Ids may be made from data, so those that have run out are dropped before the table grows.
    if throttleOpenings.count == throttleOpenings.capacity {
      throttleOpenings = throttleOpenings.filter { $0.value > now }
      throttleOpenings.reserveCapacity(2 * throttleOpenings.count)
    }
    throttleOpenings[id] = now + interval
  }

  /// The owner of a child's effects, unless the child has gone. An undeclared child's run as this owner's.
  func owner(of key: ChildKey, reportingTo world: World) -> Owner? {
    guard !declaredLinks.contains(key.link) else { return children[key] }
    world.report(
      "\(key.link.modelName) was updated through a link that its parent does not list in 'children', "
        + "so it is never started, and its effects outlive it; add the link there")
    return self
  }
}
