/// Keeps one model's subscriptions and children in step with its state.
final class Mount<Mounted: Model>: Owner {
  /// Turns what a subscription emits into an action, in the way that the latest state asked for.
  private final class Translation: @unchecked Sendable {
    var lift: Lift

    init(_ lift: @escaping Lift) { self.lift = lift }
  }

  /// Subscriptions that are otherwise alike are told apart by their order.
  private struct SubscriptionKey: Hashable {
    let identity: SubscriptionIdentity
    var occurrence = 0
  }

  private let model: Mounted
  private var trackers: [ChildTracker<Mounted.State>] = []
  private var subscriptions: [SubscriptionKey: (job: Job, translation: Translation)] = [:]

  init(_ model: Mounted, lifts: [Lift]) {
    self.model = model
    super.init(lifts: lifts)
  }

  func begin(with state: Mounted.State, in scheduler: Scheduler) {
    let links = model.children
    declaredLinks = Set(links.map(\.key))
    trackers = links.map { $0.makeTracker() }
    if let node = model.start(state).node { scheduler.startUp(node, for: self) }
    follow(state, in: scheduler)
  }

  func follow(_ state: Mounted.State, in scheduler: Scheduler) {
    let wanted = model.subscriptions(state)
    if !(wanted.isEmpty && subscriptions.isEmpty) { subscribe(to: wanted, in: scheduler) }
    for track in trackers { track(state, self, scheduler) }
  }

  private func subscribe(to wanted: [Subscription<Mounted.Action>], in scheduler: Scheduler) {
    var keys: Set<SubscriptionKey> = []
    var added: [(key: SubscriptionKey, subscription: Subscription<Mounted.Action>)] = []
    for subscription in wanted {
      var key = SubscriptionKey(identity: subscription.identity)
      while !keys.insert(key).inserted { key.occurrence += 1 }
      if let running = subscriptions[key] {
        running.translation.lift = subscription.lift
      } else {
        added.append((key, subscription))
      }
    }
    for (key, running) in subscriptions where !keys.contains(key) {
      scheduler.cancel(running.job)
      subscriptions[key] = nil
    }
    for (key, subscription) in added {
      let translation = Translation(subscription.lift)
      let scope = EffectScope(owner: self, lifts: lifts + [{ translation.lift($0) }], isSubscription: true)
      subscriptions[key] = (scheduler.launch(subscription.source, in: scope), translation)
    }
  }
}
