/// Content above the rest of the feature, which keeps the focus while it is shown. Put it anywhere, under an `if`.
public struct Dialog: View {
  /// A `dialog` node around the content.
  public let body: AnyView

  /// Creates a dialog. `onCancel` is what Escape does.
  public init(_ title: String, onCancel: (@Sendable () -> Void)? = nil, @ViewBuilder content: () -> AnyView) {
    let dialog = AnyView(.dialog, Value.Object(present: ["title": .nonEmpty(title)]), content: content())
    body = onCancel.map(dialog.onCancel) ?? dialog
  }
}

/// A notice in the feature's corner, which takes no focus. It is shown for as long as it is in the view.
public struct Toast: View {
  /// A `toast` node.
  public let body: AnyView

  /// Creates a notice. It has no timer, so take it out of the view to dismiss it.
  public init(_ text: String) { body = AnyView(.toast, ["text": .string(text)]) }
}
