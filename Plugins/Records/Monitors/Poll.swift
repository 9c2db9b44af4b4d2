/// What a source is told each time that it is asked.
public struct Poll: Sendable {
  /// A server's refusal, which stands in for its answers until the time that it named.
  public struct Pause: Sendable {
    /// The status of the refusal.
    public let status: Int
    /// When it may be asked again.
    public let end: Date

    /// Creates a pause.
    public init(status: Int, end: Date) { (self.status, self.end) = (status, end) }
  }

  /// The pane's size, if ``MonitorOptions/paneSize`` asks for it.
  public let room: MonitorState.Room?
  /// The ``SourceReply/pauses`` of the last poll. There are none when the user asks for this one.
  public let pauses: [String: Pause]
  /// The body that the content on show was read from.
  public let earlierBody: [UInt8]
  /// Shows the first rows of a long answer, given its start, while the rest is read.
  public let preview: @Sendable ([UInt8]) async -> Void
}
