extension Program {
  /// The same run, with its output as it comes and its exit status last.
  ///
  ///     context.stream(Program.run(["make"]).streamed())
  ///
  /// - Parameter follow: Whether the program may never end, like `tail -f`. A screen dump or a flow then
  ///   waits only until it falls quiet.
  public func streamed(follow: Bool = false) -> Stream { Stream(program: self, follow: follow) }

  /// The request that ``streamed(follow:)`` makes.
  public struct Stream: StreamRequest, Hashable {
    /// A piece of output, or the exit status.
    public typealias Item = Chunk
    /// Allowed by `process` under `capabilities` in the manifest.
    public static let capability = "process"
    /// Stubs and clients know it as `stream`.
    public static let operation = "stream"
    /// What to run, and how.
    public var program: Program
    /// Whether the program may never end.
    public var follow: Bool
    /// How long it has between `SIGTERM` and `SIGKILL`, whatever ends it. With this, the first chunk has its
    /// ``Chunk/pid``, for ``Program/stop(pid:)``.
    public var stopTimeout: Duration?
    /// Whether it starts only once the feature's other services have gone, and takes what it started with it when
    /// it exits.
    public var isService = false
  }

  /// A piece of what a running program did. Output may end inside a line, or inside a character.
  public struct Chunk: Hashable, Sendable {
    /// What it wrote to stdout, which may be nothing.
    public var stdout: [UInt8]
    /// What it wrote to stderr, which may be nothing.
    public var stderr: [UInt8]
    /// In the last chunk only: its exit status, or 128 plus the number of the signal that ended it.
    public var status: Int?
    /// In the first chunk only, if the request has a ``Stream/stopTimeout``: the id of its process.
    public var pid: Int?

    /// Creates a chunk for a handler or a test to emit. Only the last has a status.
    public init(stdout: [UInt8] = [], stderr: [UInt8] = [], status: Int? = nil, pid: Int? = nil) {
      self.stdout = stdout
      self.stderr = stderr
      self.status = status
      self.pid = pid
    }
  }
}

extension Program.Stream {
  /// Reads the fields of a program, and `follow`, `stopTimeout` and `isService`.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      program: try Program(from: decoder), follow: try fields.optional("follow") ?? false,
      stopTimeout: try fields.optional("stopTimeout"), isService: try fields.optional("isService") ?? false)
  }

  /// Writes the fields of the program, and its own where they are set.
  public func encode(to encoder: any Encoder) throws {
    try program.encode(to: encoder)
    var fields = encoder.fields
    try fields.encode(follow, as: "follow", unless: false)
    try fields.encode(stopTimeout, as: "stopTimeout", unless: nil)
    try fields.encode(isService, as: "isService", unless: false)
  }
}

extension Program.Chunk: Codable {
  /// Reads `{stdout, stderr, status, pid}`, of which none is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      stdout: try fields.bytes("stdout") ?? [], stderr: try fields.bytes("stderr") ?? [],
      status: try fields.optional("status"), pid: try fields.optional("pid"))
  }

  /// Writes those of `stdout`, `stderr`, `status` and `pid` that it has.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    if !stdout.isEmpty { try fields.encode(bytes: stdout, as: "stdout") }
    if !stderr.isEmpty { try fields.encode(bytes: stderr, as: "stderr") }
    try fields.encode(status, as: "status", unless: nil)
    try fields.encode(pid, as: "pid", unless: nil)
  }
}
