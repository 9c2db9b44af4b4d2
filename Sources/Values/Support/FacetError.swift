/// A failure that can travel: in an action, in saved state, or to a client.
public struct FacetError: Error, Codable, Hashable, Sendable, CustomStringConvertible {
  /// The kind of a failure, for code to act on. Plugins may add their own.
  public struct Code: RawRepresentable, Codable, Hashable, Sendable {
    /// The name used in JSON and in flows.
    public let rawValue: String

    /// Creates a code with the given name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// No more specific code applies.
    public static let failed = Code(rawValue: "failed")
    /// The input was malformed, or of the wrong type.
    public static let invalid = Code(rawValue: "invalid")
    /// The thing asked for does not exist.
    public static let notFound = Code(rawValue: "notFound")
    /// The manifest or the system does not allow it.
    public static let denied = Code(rawValue: "denied")
    /// Nothing can answer: there is no handler, network or location.
    public static let unavailable = Code(rawValue: "unavailable")
    /// No answer came in time.
    public static let timedOut = Code(rawValue: "timedOut")
    /// The input or the answer is past a limit.
    public static let tooLarge = Code(rawValue: "tooLarge")
    /// The work was cancelled.
    public static let cancelled = Code(rawValue: "cancelled")

    package static let builtIn = [
      failed, invalid, notFound, denied, unavailable, timedOut, tooLarge, cancelled,
    ]
  }

  /// The kind of failure.
  public var code: Code
  /// What went wrong, in words for the user.
  public var message: String

  /// Creates an error from a code for programs and a message for people.
  public init(_ code: Code, _ message: String) {
    self.code = code
    self.message = message
  }

  /// Describes any error. A `FacetError` is kept as it is.
  public init(_ error: any Error) {
    switch error {
    case let error as FacetError: self = error
    case is CancellationError: self.init(.cancelled, "cancelled")
    case let error as DecodingError: self.init(.invalid, error.explanation)
    case let error as any LocalizedError: self.init(.failed, error.errorDescription ?? "\(error)")
    default: self.init(.failed, "\(error)")
    }
  }

  /// The message alone, so that an error can be put in text for the user.
  public var description: String { message }
}

extension DecodingError {
  fileprivate var explanation: String {
    switch self {
    case .keyNotFound(let key, let context):
      "'\(describePath(context.codingPath + [key]))' is missing"
    case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
      context.codingPath.isEmpty
        ? context.debugDescription : "'\(describePath(context.codingPath))': \(context.debugDescription)"
    @unknown default: "\(self)"
    }
  }
}

/// Writes a coding path as `items[2].title`.
private func describePath(_ path: [any CodingKey]) -> String {
  path.reduce(into: "") { text, key in
    if let index = key.intValue {
      text += "[\(index)]"
    } else {
      text += text.isEmpty ? key.stringValue : ".\(key.stringValue)"
    }
  }
}
