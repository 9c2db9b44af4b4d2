/// A field of state that is shown but never saved.
///
///     @Transient var isLoading = false
///
/// After a restart it has the value that the initial state gives it. Inside a collection or an optional,
/// where the initial state says nothing, it has the value from ``Restorable/defaults``, or else is blank:
/// `nil`, `false`, zero, empty, or an enum's first case.
@propertyWrapper
public struct Transient<Wrapped: Codable> {
  /// What the state's own code reads and sets.
  public var wrappedValue: Wrapped

  /// Takes the field's default, as in `@Transient var isLoading = false`.
  public init(wrappedValue: Wrapped) { self.wrappedValue = wrappedValue }
}

extension Transient: Codable, Unsaved {
  /// Reads what the wrapped type would: the wrapper adds nothing to the form.
  public init(from decoder: any Decoder) throws {
    wrappedValue = try decoder.singleValueContainer().decode(Wrapped.self)
  }

  /// Writes what the wrapped type would. Only saving leaves the field out.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(wrappedValue)
  }
}

extension Transient: Equatable where Wrapped: Equatable {}
extension Transient: Hashable where Wrapped: Hashable {}
extension Transient: Sendable where Wrapped: Sendable {}
