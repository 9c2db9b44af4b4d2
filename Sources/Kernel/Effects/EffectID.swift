/// The name of an effect or a subscription: a string literal, or any hashable value.
///
///     .cancel(id: "search")
///     .cancel(id: EffectID(place.id))
public struct EffectID: Hashable, Sendable, ExpressibleByStringInterpolation {
  private let name: AnyID
  private var isWaiting = false

  /// Creates a name from a value.
  public init(_ value: some Hashable & Sendable) { name = AnyID(value) }

  /// Creates a name from a string.
  public init(stringLiteral value: String) { self.init(value) }

  /// The name of the effect that waits at the throttle with this name.
  var waiting: EffectID {
    var id = self
    id.isWaiting = true
    return id
  }
}

/// `AnyHashable`, for values that come from sendable state.
package struct AnyID: Hashable, @unchecked Sendable {
  package let base: AnyHashable

  package init(_ value: some Hashable) { base = value }
}
