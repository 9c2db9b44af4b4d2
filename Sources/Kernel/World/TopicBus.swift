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
    var held: ArraySlice<(topic: String, message: Answer)>?
  }

  private let registry = Locked(Registry())

  package init() {}

  /// Holds messages back during `body`, so that features which start together hear one another.
  package func holding<Failure>(_ body: () throws(Failure) -> Void) throws(Failure) {
    registry.withLock { $0.held = [] }
    defer {
      // Holding goes on until none is left, so that one published meanwhile takes its turn.
      while let (topic, message) = takeHeld() { deliver(message, to: topic) }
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
    guard registry.withLock({ $0.held?.append((topic, message)) }) == nil else { return }
    deliver(message, to: topic)
  }

  private func takeHeld() -> (topic: String, message: Answer)? {
    registry.withLock { registry in
      let next = registry.held?.popFirst()
      if next == nil { registry.held = nil }
      return next
    }
  }

  private func deliver(_ message: Answer, to topic: String) {
    for listener in registry.withLock({ $0.listeners }) where listener.topic == topic {
      listener.hear(message)
    }
  }
}
