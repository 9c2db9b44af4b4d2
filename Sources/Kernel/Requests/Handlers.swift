/// The code that answers requests, by their type.
///
///     var handlers = Handlers()
///     handlers.register(Roll.self) { roll, _ in Int.random(in: 1...roll.sides) }
public struct Handlers: Sendable {
  /// What a handler knows of a request besides its fields.
  public struct Context: Sendable {
    /// The id of the feature instance that asks. For the storage of one that a client has opened, it is `plugin/key`.
    public let feature: String
    package var onOutput: (@Sendable (Program.Chunk) async -> Void)?
    package var longOutput: LongOutput?
  }

  /// Where the handler of a stream puts its items.
  public struct Emitter<Item: Codable & Sendable>: Sendable {
    /// What is known of the request besides its fields.
    public let context: Context
    let sink: Call.Sink

    /// Delivers an item, and returns once the effect has taken it. Throws once the effect wants no more.
    public func emit(_ item: Item) async throws { try await sink.emit(Answer(item)) }

    /// Says that the items that exist by now have been emitted. A screen dump or a flow waits for this,
    /// or for the end of the stream.
    public func markCaughtUp() { sink.caughtUp() }
  }

  private var responders: [ObjectIdentifier: Responder] = [:]

  /// Creates a set with no handlers.
  public init() {}

  /// Sets the handler of a request. It should stop early if its task is cancelled.
  public mutating func register<Handled: Request>(
    _ type: Handled.Type,
    handler: @escaping @Sendable (Handled, Context) async throws -> Handled.Response
  ) {
    responders[ObjectIdentifier(type)] = { call in
      guard let request = call.request as? Handled else { throw Self.unanswered(call) }
      return Answer(
        try await handler(
          request, Context(feature: call.asker, onOutput: call.onOutput, longOutput: call.longOutput)))
    }
  }

  /// Sets the handler of a stream, which ends when the handler returns.
  public mutating func register<Handled: StreamRequest>(
    _ type: Handled.Type,
    handler: @escaping @Sendable (Handled, Emitter<Handled.Item>) async throws -> Void
  ) {
    responders[ObjectIdentifier(type)] = { call in
      guard let request = call.request as? Handled, let sink = call.sink else { throw Self.unanswered(call) }
      try await handler(request, Emitter(context: Context(feature: call.feature), sink: sink))
      return .end
    }
  }

  /// These handlers and the others. Where both handle a request, `others` wins.
  public func merging(_ others: Handlers) -> Handlers {
    var merged = self
    merged.responders.merge(others.responders) { $1 }
    return merged
  }

  package func handles(_ call: Call) -> Bool { responders[ObjectIdentifier(type(of: call.request))] != nil }

  package func respond(to call: Call) async throws -> Answer {
    guard let responder = responders[ObjectIdentifier(type(of: call.request))] else {
      guard let request = call.request as? any OwnRequest else { throw Self.unanswered(call) }
      return Answer(try await request.perform())
    }
    return try await responder(call)
  }

  private static func unanswered(_ call: Call) -> FacetError {
    FacetError(.unavailable, "nothing here answers the \(call.capability) request '\(call.operation)'")
  }
}
