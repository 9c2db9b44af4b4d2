/// A view's way to send actions: `send(.increment)`.
///
/// Two are equal if they reach the same store through the same children, so a component that holds one can
/// still be `Equatable`.
public struct Send<Action: Sendable>: Sendable, Equatable {
  private final class Token: Sendable {}

  /// Held so that its address is not used again while this compares by it.
  private let origin: any AnyObject & Sendable
  private let route: [ChildKey]
  private let deliver: @Sendable (Action) -> Void

  /// Creates one that calls a closure, and is equal only to its copies.
  public init(_ deliver: @escaping @Sendable (Action) -> Void) {
    self.init(origin: Token(), route: [], deliver: deliver)
  }

  private init(
    origin: any AnyObject & Sendable, route: [ChildKey], deliver: @escaping @Sendable (Action) -> Void
  ) {
    self.origin = origin
    self.route = route
    self.deliver = deliver
  }

  /// Sends an action.
  public func callAsFunction(_ action: Action) { deliver(action) }

  /// A binding that shows `value`, and sends an action with each new one.
  public func binding<Bound>(_ value: Bound, _ action: @escaping @Sendable (Bound) -> Action) -> Binding<
    Bound
  > {
    Binding(value) { deliver(action($0)) }
  }

  /// Whether both reach the same store through the same children.
  public static func == (left: Send, right: Send) -> Bool {
    left.origin === right.origin && left.route == right.route
  }

  func scoped<Inner>(to key: ChildKey, _ embed: @escaping @Sendable (Inner) -> Action) -> Send<Inner> {
    Send<Inner>(origin: origin, route: route + [key]) { deliver(embed($0)) }
  }
}
