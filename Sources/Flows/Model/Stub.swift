/// What answers some of a flow's requests in place of the world.
package struct Stub: Sendable {
  /// The answer to one request.
  package struct Reply: Sendable {
    enum Ending: Sendable {
      /// `nil` if none was written.
      case result(Value?)
      case error(FacetError)
      case never
      /// The tool's fake answers when the request is made, and that answer comes at the end.
      case fake
    }

    /// A stream's items, each with its time since the request.
    var items: [(time: Duration, value: Value)] = []
    /// The time from the request to the ending.
    var duration = Duration.zero
    var ending = Ending.result(nil)
  }

  package let pattern: RequestPattern
  /// One for each request in turn. The last repeats.
  package let replies: [Reply]
  package let line: Int

  package init(pattern: RequestPattern, replies: [Reply], line: Int) {
    self.pattern = pattern
    self.replies = replies
    self.line = line
  }
}
