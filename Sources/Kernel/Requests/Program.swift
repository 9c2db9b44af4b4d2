/// A program to run, away from the terminal. Needs the capability `process`.
///
///     let log = try await context.request(Program.run(["git", "log", "-1"], directory: repository))
///     if log.status == 0 { show(log.text) }
///
/// Any exit status is an answer. When the request ends, is cancelled or times out, the program and whatever
/// it started get `SIGTERM`, and `SIGKILL` a second later.
public struct Program: Request, Hashable {
  /// How it ended, and all that it wrote.
  public typealias Response = Output
  /// Allowed by `process` under `capabilities` in the manifest.
  public static let capability = "process"
  /// Stubs and clients know it as `run`.
  public static let operation = "run"

  /// What to run.
  public var command: Command
  /// Its working directory, if not Facet's own.
  public var directory: String?
  /// Variables that it gets on top of Facet's own.
  public var environment: [String: String]
  /// Its whole input.
  public var stdin: [UInt8]
  /// How long it may run before the request fails with `timedOut`. There is no limit if `nil`.
  public var timeout: Duration?
  /// Whether its stderr goes to its stdout, which keeps the two in the order that they were written.
  public var mergeStderr: Bool
  /// Whether a timeout is answered with what it had written by then, and with ``Output/failure`` set.
  public var keepsPartialOutput = false

  /// Runs a program to its end. Its output may be at most 512 MiB; more can be ``streamed(follow:)``.
  public static func run(
    _ command: Command, directory: String? = nil, environment: [String: String] = [:], stdin: [UInt8] = [],
    timeout: Duration? = nil, mergeStderr: Bool = false
  ) -> Program {
    Program(
      command: command, directory: directory, environment: environment, stdin: stdin, timeout: timeout,
      mergeStderr: mergeStderr)
  }

  /// How a program ended, and all that it wrote.
  public struct Output: Hashable, Sendable {
    /// Its exit status, or 128 plus the number of the signal that ended it.
    public var status: Int
    /// What it wrote to stdout.
    public var stdout: [UInt8]
    /// What it wrote to stderr.
    public var stderr: [UInt8]
    /// Why it was ended early, for a request with ``Program/keepsPartialOutput``.
    public var failure: FacetError?

    /// Creates an answer for a handler or a test: by default, a silent success.
    public init(status: Int = 0, stdout: [UInt8] = [], stderr: [UInt8] = []) {
      self.status = status
      self.stdout = stdout
      self.stderr = stderr
    }

    /// Its stdout as UTF-8, with U+FFFD for bytes that are not.
    public var text: String { String(decoding: stdout, as: UTF8.self) }

    /// Its stderr as UTF-8, with U+FFFD for bytes that are not.
    public var errorText: String { String(decoding: stderr, as: UTF8.self) }

    /// Its stdout, divided at line feeds. A carriage return stays in its line.
    public var lines: [String] {
      let lines = stdout.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      return lines.dropLast(lines.last?.isEmpty == true ? 1 : 0).map { String(decoding: $0, as: UTF8.self) }
    }

    /// Returns the output if its status is 0, and otherwise throws the start of what it wrote to stderr.
    @discardableResult
    public func validated() throws(FacetError) -> Output {
      guard status != 0 || failure != nil else { return self }
      let complaint = errorText.split(whereSeparator: \.isNewline).prefix(3).joined(separator: "\n")
      throw failure
        ?? FacetError(.failed, complaint.isEmpty ? "the program ended with status \(status)" : complaint)
    }
  }
}

extension Program {
  /// Reads `{command, directory, environment, stdin, timeout, mergeStderr, keepsPartialOutput}`.
  /// Only `command` is needed.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      command: try fields.required("command"), directory: try fields.optional("directory"),
      environment: try fields.optional("environment") ?? [:], stdin: try fields.bytes("stdin") ?? [],
      timeout: try fields.optional("timeout"), mergeStderr: try fields.optional("mergeStderr") ?? false,
      keepsPartialOutput: try fields.optional("keepsPartialOutput") ?? false)
  }

  /// Writes `{command}`, and the other fields where they are set.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(command, as: "command")
    try fields.encode(directory, as: "directory", unless: nil)
    try fields.encode(environment, as: "environment", unless: [:])
    if !stdin.isEmpty { try fields.encode(bytes: stdin, as: "stdin") }
    try fields.encode(timeout, as: "timeout", unless: nil)
    try fields.encode(mergeStderr, as: "mergeStderr", unless: false)
    try fields.encode(keepsPartialOutput, as: "keepsPartialOutput", unless: false)
  }
}

extension Program.Output: Codable {
  /// Reads `{status, stdout, stderr, failure}`. By default they are 0, empty and absent.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(
      status: try fields.optional("status") ?? 0, stdout: try fields.bytes("stdout") ?? [],
      stderr: try fields.bytes("stderr") ?? [])
    failure = try fields.optional("failure")
  }

  /// Writes `{status, stdout, stderr}`, and `failure` if there is one.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(status, as: "status")
    try fields.encode(bytes: stdout, as: "stdout")
    try fields.encode(bytes: stderr, as: "stderr")
    try fields.encode(failure, as: "failure", unless: nil)
  }
}
