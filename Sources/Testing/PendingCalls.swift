/// The requests that wait for a test.
final class PendingCalls: Sendable {
  final class Held: Sendable {
    let call: Call
    let replies: AsyncThrowingStream<Answer, any Error>.Continuation
    fileprivate let hasEnded = Locked(false)

    init(call: Call, replies: AsyncThrowingStream<Answer, any Error>.Continuation) {
      self.call = call
      self.replies = replies
    }

    var isOver: Bool { hasEnded.current }
  }

  private let untaken = Locked<[Held]>([])

  var descriptions: [String] {
    untaken.current.map { "\(type(of: $0.call.request)) \((try? $0.call.arguments.json) ?? "")" }
  }

  func hold(_ call: Call) async throws -> Answer {
    let (replies, continuation) = AsyncThrowingStream<Answer, any Error>.makeStream()
    let held = Held(call: call, replies: continuation)
    untaken.withLock { $0.append(held) }
    defer {
      held.hasEnded.withLock { $0 = true }
      untaken.withLock { $0.removeAll { $0 === held } }
    }
    for try await reply in replies {
      guard let sink = call.sink else { return reply }
      try await sink.emit(reply)
    }
    try Task.checkCancellation()
    return .end
  }

  func take<Taken>(_ type: Taken.Type) -> (Taken, Held)? {
    untaken.withLock { untaken in
      for (position, held) in untaken.enumerated() {
        if let request = held.call.request as? Taken { return (request, untaken.remove(at: position)) }
      }
      return nil
    }
  }
}
