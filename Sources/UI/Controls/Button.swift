/// A control that is pressed.
public struct Button: View {
  /// A `button` node.
  public let body: AnyView

  /// Creates a button that calls `action` on Enter, Space or a click.
  public init(_ label: String, action: @escaping @Sendable () -> Void) {
    body = AnyView(.button, ["label": .string(label)], handlers: [EventHandler(.press) { _ in action() }])
  }
}

/// A control that is on or off.
public struct Toggle: View {
  /// A `toggle` node.
  public let body: AnyView

  /// Creates a toggle that proposes the opposite value on Enter, Space or a click.
  public init(_ label: String = "", isOn: Binding<Bool>) {
    let props = Value.Object(present: ["label": .nonEmpty(label), "isOn": .bool(isOn.value)])
    body = AnyView(.toggle, props, handlers: [EventHandler(.change) { isOn.value = try $0.decoded() }])
  }
}
