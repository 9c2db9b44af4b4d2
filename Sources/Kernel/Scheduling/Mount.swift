/// Keeps one model's subscriptions and children in step with its state.
final class Mount<Mounted: Model>: Owner {
  private let model: Mounted
  private let subscriptions = RunningSubscriptions()
  /// Follows every link; absent when there are none, which spares each action a walk of a generic array.
  private var trackChildren: ChildTracker<Mounted.State>?

  init(_ model: Mounted, lifts: [Lift]) {
    self.model = model
    super.init(lifts: lifts)
  }

  func begin(with state: Mounted.State, in scheduler: Scheduler) {
    let links = model.children
    if !links.isEmpty {
      declaredLinks = Set(links.map { $0.key })
      let trackers = links.map { $0.makeTracker() }
      trackChildren = { for track in trackers { track($0, $1, $2) } }
    }
    if let node = model.start(state).node { scheduler.startUp(node, for: self) }
    follow(state, in: scheduler)
  }

  func follow(_ state: Mounted.State, in scheduler: Scheduler) {
    let wanted = model.subscriptions(state)
    if wanted.count > 0 || !subscriptions.isEmpty { subscribe(to: wanted, in: scheduler) }
    if let trackChildren { trackChildren(state, self, scheduler) }
  }

  // Out of line, or its generic types would be looked up on every action.
  @inline(never)
  private func subscribe(to wanted: [Subscription<Mounted.Action>], in scheduler: Scheduler) {
    subscriptions.change(to: wanted.map { $0.erased }, for: self, in: scheduler)
  }
}
