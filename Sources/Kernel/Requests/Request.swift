/// Something that an effect asks of the world. Conform to ``Request`` or ``StreamRequest``.
public protocol CapabilityRequest: Codable, Sendable {
  /// What a manifest must list under `capabilities` to allow this request.
  static var capability: String { get }
  /// The request's name within its capability, as stubs and clients see it.
  static var operation: String { get }
}

/// A request with one answer.
///
///     struct Roll: Request {
///       typealias Response = Int
///       static let capability = "dice"
///       static let operation = "roll"
///       var sides: Int
///     }
public protocol Request<Response>: CapabilityRequest {
  /// What a handler, a stub or a client answers with.
  associatedtype Response: Codable & Sendable
}

/// A request with any number of answers.
public protocol StreamRequest<Item>: CapabilityRequest {
  /// One of the answers.
  associatedtype Item: Codable & Sendable
}

/// The answer to a request that has nothing to say but that it succeeded.
public struct Done: Codable, Hashable, Sendable {
  /// What a handler returns when it has done the work.
  public init() {}

  /// Accepts any value, so that a stub or a client may answer with `null` or `{}`.
  public init(from decoder: any Decoder) {}
}
