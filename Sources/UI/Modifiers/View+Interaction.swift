extension View {
  /// Names a view that has no words of its own, such as a field or a table, for assistive technology.
  public func label(_ name: String) -> AnyView { prop("label", .nonEmpty(name)) }

  /// Names the view's node, for flows, clients and focus requests. The name must be unique in its feature.
  public func id(_ id: String) -> AnyView { decorated { $0.id = id } }

  /// Makes the view a new one, with fresh state, whenever the key changes.
  public func key(_ key: some Hashable) -> AnyView {
    AnyView(element: .keyed(Element.key(for: key), AnyView(self).element))
  }

  /// Keeps the focus and events from the view and all inside it.
  public func disabled(_ isDisabled: Bool = true) -> AnyView { prop("disabled", .flag(isDisabled)) }

  /// Shows that the view's value is wrong.
  public func invalid(_ isInvalid: Bool = true) -> AnyView { prop("invalid", .flag(isInvalid)) }

  /// Moves the focus to the view when it appears, or when `isActive` becomes true.
  ///
  /// Prefer it to `HostApp.focus`, which is asynchronous, so that keys typed meanwhile go to the old place.
  /// When the focused view goes away or is disabled, the focus returns to where it was before, or else to a
  /// neighbour.
  public func autofocus(_ isActive: Bool = true) -> AnyView { prop("autofocus", .flag(isActive)) }

  /// Does something when the view gains or loses the focus.
  public func onFocusChange(_ action: @escaping @Sendable (_ isFocused: Bool) -> Void) -> AnyView {
    listening(EventHandler(.focus) { action(try $0.decoded()) })
  }

  /// Does something when Escape is pressed with the focus on or inside the view.
  public func onCancel(_ action: @escaping @Sendable () -> Void) -> AnyView {
    listening(EventHandler(.cancel) { _ in action() })
  }

  /// Does something when the view is clicked.
  public func onClick(_ action: @escaping @Sendable (Click) -> Void) -> AnyView {
    listening(EventHandler(.click) { action(try Click($0)) })
  }

  /// Does something when the pointer moves over the view, and with `nil` when it leaves.
  public func onHover(_ action: @escaping @Sendable (Position?) -> Void) -> AnyView {
    listening(EventHandler(.hover) { action(try $0.decoded()) })
  }

  /// Takes an event of your own, as for a ``CustomNode``. Throwing refuses the event's value.
  /// On a list or a table, `.window` gives `{start, count}` at first, and whenever other rows come into view.
  public func onEvent(_ kind: Node.Event.Kind, _ action: @escaping @Sendable (Value) throws -> Void)
    -> AnyView
  {
    listening(EventHandler(kind, action))
  }
}
