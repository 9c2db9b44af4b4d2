/// Reading, writing, following and listing files. Needs the capability `files`.
///
///     let notes = try await context.request(Files.read(settings.path)).text
///     try await context.request(Files.write(notes + "Done\n", to: settings.path))
public enum Files {
  /// Reads a whole file of at most 64 MiB. Larger ones can be streamed.
  public static func read(_ path: String) -> Read { Read(path: path) }

  /// Replaces a file in one step, so that a reader or a crash finds either the old bytes or the new.
  public static func write(_ data: [UInt8], to path: String) -> Write { Write(path: path, data: data) }

  /// Replaces a file with text, in one step.
  public static func write(_ text: String, to path: String) -> Write { write(Array(text.utf8), to: path) }

  /// The request that ``read(_:)`` makes.
  public struct Read: Request, Hashable {
    /// What the file holds.
    public typealias Response = Contents
    /// Allowed by `files` under `capabilities` in the manifest.
    public static let capability = "files"
    /// Stubs and clients know it as `read`.
    public static let operation = "read"
    /// The file to read.
    public var path: String
  }

  /// What a file holds.
  public struct Contents: Hashable, Sendable {
    /// The whole file, undecoded.
    public var data: [UInt8]

    /// Creates the answer to a read, for a handler or a test.
    public init(data: [UInt8]) { self.data = data }

    /// The bytes as UTF-8, with U+FFFD for those that are not.
    public var text: String { String(decoding: data, as: UTF8.self) }
  }

  /// The request that writes a file.
  public struct Write: Request, Hashable {
    /// Nothing: an answer means that it succeeded.
    public typealias Response = Done
    /// Allowed by `files` under `capabilities` in the manifest.
    public static let capability = "files"
    /// Stubs and clients know it as `write`.
    public static let operation = "write"
    /// The file to replace or create. Missing folders are created.
    public var path: String
    /// Its new bytes.
    public var data: [UInt8]
  }
}

extension Files.Contents: Codable {
  /// Reads `{data}`.
  public init(from decoder: any Decoder) throws { data = try decoder.fields.bytes("data") ?? [] }

  /// Writes `{data}`.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(bytes: data, as: "data")
  }
}

extension Files.Write {
  /// Reads `{path, data}`.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.fields
    self.init(path: try fields.required("path"), data: try fields.bytes("data") ?? [])
  }

  /// Writes `{path, data}`.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.fields
    try fields.encode(path, as: "path")
    try fields.encode(bytes: data, as: "data")
  }
}
