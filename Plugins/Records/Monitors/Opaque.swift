/// Large data in a state or an action. It is compared by identity, travels as `{}`, and is not saved.
public struct Opaque<Wrapped: Sendable>: Codable, Equatable, Sendable {
  private final class Storage: Sendable {
    let value: Wrapped

    init(_ value: Wrapped) { self.value = value }
  }

  private let storage: Storage?

  /// Wraps a value, or none.
  public init(_ value: Wrapped? = nil) { storage = value.map(Storage.init) }

  /// Creates an empty one, as the data does not travel.
  public init(from decoder: any Decoder) { storage = nil }

  /// Writes nothing of the data.
  public func encode(to encoder: any Encoder) throws { try Done().encode(to: encoder) }

  /// It is `nil` in one that was decoded.
  public var value: Wrapped? { storage?.value }

  /// Whether one is a copy of the other.
  public static func == (left: Self, right: Self) -> Bool { left.storage === right.storage }
}
