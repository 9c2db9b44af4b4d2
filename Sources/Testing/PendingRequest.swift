/// A request that a test has taken, and has yet to answer.
public struct PendingRequest<Asked: CapabilityRequest> {
  /// What the effect asked for.
  public let request: Asked
  let held: PendingCalls.Held
  let world: TestWorld

  /// Whether the effect has stopped waiting, or has had its last answer.
  public var isOver: Bool { held.isOver }

  /// Makes the request throw, and runs the effect on.
  public func fail(with error: any Error, file: StaticString = #filePath, line: UInt = #line) {
    held.replies.finish(throwing: error)
    world.settle(file: file, line: line)
  }
}

extension PendingRequest where Asked: Request {
  /// Answers the request, and runs the effect on.
  public func answer(_ response: Asked.Response, file: StaticString = #filePath, line: UInt = #line) {
    held.replies.yield(Answer(response))
    world.settle(file: file, line: line)
  }
}

extension PendingRequest where Asked: StreamRequest {
  /// Gives the stream an item, and runs the effect on.
  public func emit(_ item: Asked.Item, file: StaticString = #filePath, line: UInt = #line) {
    held.replies.yield(Answer(item))
    world.settle(file: file, line: line)
  }

  /// Ends the stream, and runs the effect on.
  public func finish(file: StaticString = #filePath, line: UInt = #line) {
    held.replies.finish()
    world.settle(file: file, line: line)
  }
}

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
