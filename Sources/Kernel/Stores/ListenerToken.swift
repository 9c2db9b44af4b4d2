/// Ends a listener's calls. Releasing the token does not.
public struct ListenerToken: Sendable {
  private let end: @Sendable () -> Void

  package init(_ end: @escaping @Sendable () -> Void) { self.end = end }

  /// Removes the listener. It may still hear a change that is being reported at this moment.
  public func cancel() { end() }
}
