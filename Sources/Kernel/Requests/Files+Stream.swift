extension Files {
  /// Reads a file of any size in chunks.
  ///
  /// - Parameters:
  ///   - path: The file.
  ///   - follow: Whether to go on with what is added, through rotation and truncation, and to wait for a
  ///     file that is not there.
  ///   - lastBytes: Start with the first line that begins in the last so many bytes.
  public static func stream(_ path: String, follow: Bool = false, lastBytes: Int? = nil) -> Stream {
    Stream(path: path, follow: follow, lastBytes: lastBytes)
  }

  /// The request that ``stream(_:follow:lastBytes:)`` makes.
  ///
  /// On Linux, following sleeps until the file changes. On network file systems and other platforms, it looks
  /// twice a second.
  public struct Stream: StreamRequest, Hashable {
    /// A piece of the file.
    public typealias Item = Chunk
    /// Allowed by `files` under `capabilities` in the manifest.
    public static let capability = "files"
    /// Stubs and clients know it as `stream`.
    public static let operation = "stream"
    /// The file to read.
    public var path: String
    /// Whether to go on with what is added.
    public var follow: Bool
    /// How many bytes from the end to start, at most.
    public var lastBytes: Int?
  }

  /// A piece of a file. It may end inside a line, or inside a character.
  public struct Chunk: Hashable, Sendable {
    /// The bytes, which may be none.
    public var data: [UInt8]
    /// What happened just before these bytes, if they do not simply continue the last chunk.
    public var event: Event?

    /// Creates a chunk for a handler or a test to emit.
    public init(data: [UInt8] = [], event: Event? = nil) {
      self.data = data
      self.event = event
    }
  }

  /// A break in a streamed file.
  public struct Event: RawRepresentable, Codable, Hashable, Sendable {
    /// The name used in JSON and in flows.
    public let rawValue: String

    /// Creates an event with the given name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The start of the file was left out.
    public static let skipped = Event(rawValue: "skipped")
    /// No file has this path, for now.
    public static let missing = Event(rawValue: "missing")
    /// A new file has this path, and is read from its start.
    public static let replaced = Event(rawValue: "replaced")
    /// The file was cut short, and is read from its start again.
    public static let truncated = Event(rawValue: "truncated")
  }
}

extension Files.Stream {
  /// Reads `{path, follow, lastBytes}`, of which only `path` is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      path: try fields.required("path"), follow: try fields.optional("follow") ?? false,
      lastBytes: try fields.optional("lastBytes"))
  }
}

extension Files.Chunk: Codable {
  /// Reads `{data, event}`, of which neither is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(data: try fields.bytes("data") ?? [], event: try fields.optional("event"))
  }

  /// Writes `{data}`, and `event` if there is one.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(bytes: data, as: "data")
    try fields.encode(event, as: "event", unless: nil)
  }
}
