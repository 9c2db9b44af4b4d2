/// One line of editable text.
public struct TextField: View {
  /// A `textField` node.
  public let body: AnyView

  /// Creates a field.
  ///
  /// - Parameters:
  ///   - placeholder: What it shows while it is empty.
  ///   - text: Its text.
  ///   - isSecure: Whether what is typed is hidden on screen and masked in recordings.
  ///   - onSubmit: What Enter does.
  public init(
    _ placeholder: String = "", text: Binding<String>, isSecure: Bool = false,
    onSubmit: (@Sendable () -> Void)? = nil
  ) {
    body = editable(.textField, placeholder, text).prop("secure", .flag(isSecure))
      .listening(onSubmit.map { Self.submitting(text, $0) })
  }

  /// A client may send the text with the submission, rather than as a change before it.
  private static func submitting(_ text: Binding<String>, _ submit: @escaping @Sendable () -> Void)
    -> EventHandler
  {
    EventHandler(.submit) { value in
      if let typed = try value.decoded(as: String?.self), !typed.hasSameBytes(as: text.value) {
        text.value = typed
      }
      submit()
    }
  }
}

/// Many lines of editable text.
public struct TextEditor: View {
  /// A `textEditor` node.
  public let body: AnyView

  /// Creates an editor, which shows `placeholder` while it is empty.
  public init(_ placeholder: String = "", text: Binding<String>) {
    body = editable(.textEditor, placeholder, text)
  }
}

private func editable(_ kind: Node.Kind, _ placeholder: String, _ text: Binding<String>) -> AnyView {
  let props = Value.Object(present: ["text": .string(text.value), "placeholder": .nonEmpty(placeholder)])
  return AnyView(kind, props, handlers: [EventHandler(.change) { text.value = try $0.decoded() }])
}
