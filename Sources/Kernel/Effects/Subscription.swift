/// Work that runs for as long as a model's `subscriptions` lists it.
///
/// From one state to the next, a subscription is the same one if its kind, parameters and id are. It then goes
/// on running, and sends the action of the latest list.
public struct Subscription<Action: Sendable>: Sendable {
  let erased: AnySubscription

  init(identity: AnySubscription.Identity, source: EffectNode, lift: @escaping Lift) {
    erased = AnySubscription(identity: identity, source: source, lift: lift)
  }

  /// Sends an action at a steady interval, of at least a millisecond. Ticks that are missed are not made up.
  public static func every(
    _ interval: Duration, send action: Action, id: EffectID? = nil,
    file: StaticString = #fileID, line: Int = #line
  ) -> Subscription {
    let period = max(interval, .milliseconds(1))
    let timer = EffectNode.Operation(name: "a timer", site: CallSite(file, line)) { environment in
      let clock = environment.world.clock
      var deadline = environment.startTime + period
      while (try? await clock.sleep(until: deadline)) != nil {
        await environment.mailbox.deliver((), from: environment.job)
        deadline += period
        if deadline <= clock.elapsed { deadline = clock.elapsed + period }
      }
    }
    return Subscription(identity: .timer(period, id), source: EffectNode(.run(timer))) { _ in action }
  }

  /// Sends an action for each message that any feature publishes to a topic.
  public static func on<Message>(
    _ topic: Topic<Message>, send action: @escaping @Sendable (Message) -> Action
  ) -> Subscription {
    Subscription(identity: .topic(topic.name), source: EffectNode(.listen(topic: topic.name))) { delivered in
      guard let delivery = delivered as? TopicBus.Delivery, let message: Message = delivery.open() else {
        return nil
      }
      return action(message)
    }
  }

  /// Runs an effect once, and cancels it when the id is no longer listed. Put what it depends on in the id.
  ///
  ///     .effect(.observe(Files.stream(path), send: Action.read, catch: Action.failed), id: EffectID(path))
  public static func effect(_ effect: Effect<Action>, id: EffectID) -> Subscription {
    Subscription(identity: .effect(id), source: effect.node ?? EffectNode(.merge)) { $0 }
  }
}

/// A subscription with its action type erased.
struct AnySubscription: Sendable {
  enum Identity: Hashable {
    case timer(Duration, EffectID?)
    case topic(String)
    case effect(EffectID)
    case source(SourceID)
  }

  let identity: Identity
  let source: EffectNode
  let lift: Lift
}
