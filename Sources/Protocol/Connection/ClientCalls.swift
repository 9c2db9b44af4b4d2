import FacetKernel

/// Requests of features that the client answers. Ids are never reused, so a late answer finds nobody.
final class ClientCalls: Sendable {
  private enum Delivery {
    case item(Value)
    case result(Value)
  }

  private struct Register {
    var open: [Int: AsyncThrowingStream<Delivery, any Error>.Continuation] = [:]
    var lastID = 0
    /// The instances that the client has opened.
    var instances: Set<String> = []
    var isClosed = false
  }

  private static let gone = FacetError(.unavailable, "the client has closed its input, and cannot answer")

  /// What the client answers.
  let capabilities: Set<String>

  private let isForAllFeatures: Bool
  private let register = Locked(Register())
  private let inbox: Inbox
  private let activity: Activity?

  /// Unless `forAllFeatures`, the client answers only for the instances that it opens.
  init(capabilities: Set<String>, forAllFeatures: Bool, inbox: Inbox, activity: Activity?) {
    self.capabilities = capabilities
    isForAllFeatures = forAllFeatures
    self.inbox = inbox
    self.activity = activity
  }

  func adopt(_ instance: String) { register.withLock { _ = $0.instances.insert(instance) } }

  func disown(_ instance: String) { register.withLock { _ = $0.instances.remove(instance) } }

  /// What has the client answer a call, if it is the client's to answer.
  @Sendable func responder(to call: Call) -> Responder? {
    // A notification is for every viewer, so no one client may take it.
    guard capabilities.contains(call.capability), !(call.request is HostApp.Notify),
      isForAllFeatures || register.withLock({ $0.instances.contains(call.feature) })
    else { return nil }
    // A client cannot say that a stream has caught up, so only single answers keep the workspace from rest.
    guard call.sink == nil, let activity else { return { try await self.respond(to: $0) } }
    return { try await activity.awaiting($0) { try await self.respond(to: $0) } }
  }

  /// Makes a request whose answer nobody waits for.
  func tell<Told: Request>(_ request: Told, from feature: String) throws {
    let params = Value.object(
      Self.params(feature, Told.capability, Told.operation, try Value(encoding: request)))
    register.withLock { register in
      register.lastID += 1
      inbox.post(.message(.request(id: .int(register.lastID), method: "request", params: params)))
    }
  }

  private static func params(_ feature: String, _ capability: String, _ operation: String, _ args: Value)
    -> Value.Object
  {
    [
      "feature": .string(feature), "capability": .string(capability), "operation": .string(operation),
      "args": args,
    ]
  }

  private func respond(to call: Call) async throws -> Answer {
    var members = Self.params(call.feature, call.capability, call.operation, try call.arguments)
    if call.asker != call.feature { members["owner"] = .string(call.asker) }
    let params = Value.object(members)
    let (deliveries, continuation) = AsyncThrowingStream<Delivery, any Error>.makeStream()
    let id = try register.withLock { register in
      guard !register.isClosed else { throw Self.gone }
      register.lastID += 1
      register.open[register.lastID] = continuation
      inbox.post(.message(.request(id: .int(register.lastID), method: "request", params: params)))
      return register.lastID
    }
    defer {
      if register.withLock({ $0.open.removeValue(forKey: id) }) != nil {
        inbox.post(.message(.notification("cancel", ["id": .int(id)])))
      }
    }
    for try await delivery in deliveries {
      switch delivery {
      case .item(let value): try await call.sink?.emit(Answer(value))
      case .result(let value): return call.sink == nil ? Answer(value) : .end
      }
    }
    throw CancellationError()
  }

  func deliver(item: Value, to id: Int) { register.withLock { $0.open[id] }?.yield(.item(item)) }

  func answer(_ id: Int, with result: Result<Value, RPCError>) {
    let continuation = register.withLock { $0.open.removeValue(forKey: id) }
    continuation?.yield(with: result.map(Delivery.result).mapError { $0.cause })
  }

  /// Fails every call, now and from now on.
  func close() {
    let open = register.withLock { register in
      register.isClosed = true
      return exchange(&register.open, with: [:])
    }
    for continuation in open.values { continuation.finish(throwing: Self.gone) }
  }
}
