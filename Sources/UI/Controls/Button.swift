/// A control that is pressed.
public struct Button: View {
  /// The button.
  public let body: AnyView

  /// Creates a button.
  public init(_ label: String, action: @escaping @Sendable () -> Void) {
    body = AnyView(.button, ["label": .string(label)], handlers: [EventHandler(.press) { _ in action() }])
  }
}

/// A control that is on or off.
public struct Toggle: View {
  /// The toggle.
  public let body: AnyView

  /// Creates a toggle.
  public init(_ label: String = "", isOn: Binding<Bool>) {
    let props = Value.Object(present: ["label": .nonEmpty(label), "isOn": .bool(isOn.value)])
    body = AnyView(.toggle, props, handlers: [EventHandler(.change) { isOn.value = try $0.decoded() }])
  }
}
