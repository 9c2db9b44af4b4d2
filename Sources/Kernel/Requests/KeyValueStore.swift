/// What stands behind storage requests. Keys are the same only if their bytes are.
package protocol KeyValueStore: Sendable {
  func value(feature: String, key: String) async throws -> Value?

  /// Setting `nil` removes the key.
  func setValue(_ value: Value?, feature: String, key: String) async throws

  /// In any order.
  func keys(feature: String) async throws -> [String]
}

/// Storage that lasts as long as this object does.
package final class MemoryStorage: KeyValueStore {
  private let features: Locked<[String: Value.Object]>

  package init(_ features: [String: Value.Object] = [:]) { self.features = Locked(features) }

  package func value(feature: String, key: String) -> Value? { features.withLock { $0[feature]?[key] } }

  package func setValue(_ value: Value?, feature: String, key: String) {
    features.withLock { $0[feature, default: [:]][key] = value }
  }

  package func keys(feature: String) -> [String] { features.withLock { $0[feature]?.keys ?? [] } }
}

extension Handlers {
  /// Handlers for every storage request.
  package static func storage(_ store: some KeyValueStore) -> Handlers {
    var handlers = Handlers()
    handlers.register(Storage.Get.self) { request, context in
      // A stub or a client cannot tell `null` from nothing, and all handlers must agree.
      try await store.value(feature: context.feature, key: request.key).flatMap { $0.isNull ? nil : $0 }
    }
    handlers.register(Storage.Set.self) { request, context in
      try await store.setValue(request.value, feature: context.feature, key: request.key)
      return Done()
    }
    handlers.register(Storage.Delete.self) { request, context in
      try await store.setValue(nil, feature: context.feature, key: request.key)
      return Done()
    }
    handlers.register(Storage.Exists.self) { request, context in
      try await store.value(feature: context.feature, key: request.key) != nil
    }
    handlers.register(Storage.Keys.self) { request, context in
      try await store.keys(feature: context.feature)
        .filter { $0.utf8.starts(with: (request.prefix ?? "").utf8) }
        .sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }
    return handlers
  }
}
