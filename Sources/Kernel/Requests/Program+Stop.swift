extension Program {
  /// Ends a program that this feature is streaming, with the stream's ``Stream/stopTimeout`` as its grace.
  ///
  /// Unlike cancelling the stream, it delivers the program's last output, and is answered once all that the program
  /// started has gone. It signals no process that the feature did not start.
  public static func stop(pid: Int) -> Stop { Stop(pid: pid) }

  /// The request that ``stop(pid:)`` makes.
  public struct Stop: Request, Hashable {
    /// How the program took it.
    public typealias Response = Stopped
    /// Allowed by `process` under `capabilities` in the manifest.
    public static let capability = "process"
    /// Stubs and clients know it as `stop`.
    public static let operation = "stop"
    /// The ``Chunk/pid`` that its stream gave.
    public var pid: Int
  }

  /// How a program took being stopped.
  public struct Stopped: Hashable, Sendable {
    /// Whether its time ran out, so that it or something that it started got `SIGKILL`.
    public var killed: Bool

    /// Creates an answer for a handler or a test: by default, that it ended in time.
    public init(killed: Bool = false) { self.killed = killed }
  }
}

extension Program.Stopped: Codable {
  /// Reads `{killed}`, which is false by default.
  public init(from decoder: any Decoder) throws {
    self.init(killed: try decoder.fields.optional("killed") ?? false)
  }
}
