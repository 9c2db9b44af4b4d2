/// Something that an effect asks of the world. Conform to ``Request`` or ``StreamRequest``.
public protocol CapabilityRequest: Codable, Sendable {
  /// What a manifest must list under `capabilities` to allow this request.
  static var capability: String { get }
  /// The request's name within its capability, as stubs and clients see it.
  static var operation: String { get }
}

extension CapabilityRequest {
  /// The name of the type, as `findCities` for `FindCities`.
  public static var operation: String { "\(self)".startingInLowerCase }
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

/// A request that brings the work that answers it, and so needs no handler. Stubs, tests and clients can stand in
/// for it as for any other.
///
///     struct Roll: OwnRequest {
///       static let capability = "dice"
///       let sides: Int
///       func perform() -> Int { .random(in: 1...sides) }
///     }
public protocol OwnRequest<Response>: Request {
  /// What ``perform()`` returns.
  associatedtype Response

  /// Does the work in a live run. It must not block: give that to a ``BlockingQueue``.
  func perform() async throws -> Response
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
