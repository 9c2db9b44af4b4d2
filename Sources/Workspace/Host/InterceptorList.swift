/// Those who may answer a request in place of its handler, and who come and go during a run.
package final class InterceptorList: Sendable {
  /// Gives what answers a call, or `nil` to leave it to others. Any thread may call it.
  package typealias Claim = @Sendable (Call) -> Responder?

  private let claims = Locked<(all: [(id: Int, claim: Claim)], lastID: Int)>(([], 0))

  /// Adds one, which is asked before the earlier ones.
  package func add(_ claim: @escaping Claim) -> ListenerToken {
    let id = claims.withLock { claims in
      claims.lastID += 1
      claims.all.insert((claims.lastID, claim), at: 0)
      return claims.lastID
    }
    return ListenerToken { [claims] in claims.withLock { $0.all.removeAll { $0.id == id } } }
  }

  @Sendable func intercept(_ call: Call, next: Responder) async throws -> Answer {
    for (_, claim) in claims.current.all {
      if let respond = claim(call) { return try await respond(call) }
    }
    return try await next(call)
  }
}
