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
