import FacetValues

/// A value that one thread at a time may use, for the modules that have no package access and so no `Locked`.
public struct ThreadShared<Guarded>: Sendable {
  @usableFromInline let locked: Locked<Guarded>

  /// Puts a value under a lock, which is not recursive.
  public init(_ guarded: Guarded) { locked = Locked(guarded) }

  /// Uses the value, once no other thread does.
  @inlinable
  public func withLock<Result>(_ body: (inout Guarded) -> Result) -> Result { locked.withLock(body) }
}
