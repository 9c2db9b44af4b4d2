import FacetCapabilities
import Testing

@testable import FacetKernel

extension LiveCapabilities {
  /// Handlers that know of no proxy, whatever the machine's environment says.
  convenience init(state: StateDatabase? = nil, variables: [String: String]) {
    self.init(state: state, environment: variables.merging(["PATH": "/usr/bin:/bin"]) { first, _ in first })
  }

  func ask<Asked: Request>(_ request: Asked, feature: String = "one") async throws -> Asked.Response {
    let call = Call(feature: feature, request: request)
    return try await handlers().respond(to: call).typed(for: call)
  }

  func failure(of request: some Request) async -> FacetError? {
    await #expect(throws: FacetError.self) { try await ask(request) }
  }
}

/// A stream that is being listened to, until this object is released.
final class Listening<Item: Codable & Sendable>: Sendable {
  let task: Task<Void, any Error>
  private let heard = Locked((items: [Item](), isCaughtUp: false))

  init(to request: some StreamRequest<Item>, of live: LiveCapabilities = LiveCapabilities(variables: [:])) {
    let call = Call(feature: "one", request: request)
    let sink = Call.Sink { [heard] answer in
      let item: Item = try answer.typed(for: call)
      heard.withLock { $0 = ($0.items + [item], false) }
    } caughtUp: { [heard] in
      heard.withLock { $0.isCaughtUp = true }
    }
    task = Task {
      _ = try await live.handlers().respond(to: Call(feature: call.feature, request: request, sink: sink))
    }
  }

  deinit { task.cancel() }

  var items: [Item] { heard.current.items }
  var isCaughtUp: Bool { heard.current.isCaughtUp }
}
