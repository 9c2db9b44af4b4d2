/// Carries messages between the stores of one world.
package final class TopicBus: Sendable {
  /// A message on its way to one subscriber, who knows what type it should have.
  struct Delivery: Sendable {
    let topic: String
    let message: Answer
    let report: @Sendable (String) -> Void

    func open<Message: Decodable>() -> Message? {
      do {
        return try message.typed()
      } catch {
        report("a message on the topic \(topic.quoted) does not fit its subscriber: \(error)")
        return nil
      }
    }
  }

  private struct Registry {
    var listeners: [(id: Int, topic: String, hear: @Sendable (Answer) -> Void)] = []
    var nextID = 0
    var held: [(topic: String, message: Answer)]?
  }

  private let registry = Locked(Registry())

  package init() {}

  /// Holds messages back during `body`, so that features which start together hear one another.
  package func holding<Failure>(_ body: () throws(Failure) -> Void) throws(Failure) {
    registry.withLock { $0.held = [] }
    defer {
      let held = registry.withLock { $0.held.take() }
      for (topic, message) in held ?? [] { publish(message, to: topic) }
    }
    try body()
  }

  package func listen(to topic: String, _ hear: @escaping @Sendable (Answer) -> Void) -> ListenerToken {
    let id = registry.withLock { registry in
      registry.nextID += 1
      registry.listeners.append((registry.nextID, topic, hear))
      return registry.nextID
    }
    return ListenerToken { [registry] in registry.withLock { $0.listeners.removeAll { $0.id == id } } }
  }

  package func publish(_ message: Answer, to topic: String) {
    let audience = registry.withLock { registry in
      registry.held?.append((topic, message))
      return registry.held == nil ? registry.listeners.filter { $0.topic == topic } : []
    }
    for listener in audience { listener.hear(message) }
  }
}
