/// The subscriptions that one model has running.
final class RunningSubscriptions {
  /// Turns what a subscription emits into an action, in the way that the latest state asked for.
  private final class Translation: @unchecked Sendable {
    var lift: Lift

    init(_ lift: @escaping Lift) { self.lift = lift }
  }

  /// Subscriptions that are otherwise alike are told apart by their order.
  private struct Key: Hashable {
    let identity: AnySubscription.Identity
    var occurrence = 0
  }

  private var running: [Key: (job: Job, translation: Translation)] = [:]

  var isEmpty: Bool { running.isEmpty }

  /// Cancels those that are no longer wanted, and starts those that are new.
  func change(to wanted: [AnySubscription], for owner: Owner, in scheduler: Scheduler) {
    var keys: Set<Key> = []
    var added: [(key: Key, subscription: AnySubscription)] = []
    for subscription in wanted {
      var key = Key(identity: subscription.identity)
      while !keys.insert(key).inserted { key.occurrence += 1 }
      if let kept = running[key] {
        kept.translation.lift = subscription.lift
      } else {
        added.append((key, subscription))
      }
    }
    for (key, dropped) in running where !keys.contains(key) {
      scheduler.cancel(dropped.job)
      running[key] = nil
    }
    for (key, subscription) in added {
      let translation = Translation(subscription.lift)
      let scope = EffectScope(
        owner: owner, lifts: owner.lifts + [{ translation.lift($0) }], isSubscription: true)
      running[key] = (scheduler.launch(subscription.source, in: scope), translation)
    }
  }
}
