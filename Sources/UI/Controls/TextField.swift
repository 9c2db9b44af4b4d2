/// One line of editable text.
///
/// It has readline's keys: Ctrl+B and Ctrl+F move by a character, Alt+B and Alt+F by a word, and Ctrl+A and
/// Ctrl+E to the ends. Ctrl+H, Ctrl+D, Ctrl+W, Alt+D, Ctrl+U and Ctrl+K delete, Ctrl+Y puts back what they
/// took, and Ctrl+T swaps two characters. A paste is one change, and its line breaks become spaces.
///
/// Undo goes back a word at a time, for up to 1,000 steps or 32 MiB. A text that the feature sets by itself
/// starts a new history. Copying needs no capability, and a secure field is never copied. In a test, read the
/// tester's `clipboard`.
public struct TextField: View {
  /// A `textField` node.
  public private(set) var body: AnyView
  let text: String
  let isSecure: Bool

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
    (self.text, self.isSecure) = (text.value, isSecure)
  }

  func changed(_ change: (AnyView) -> AnyView) -> TextField {
    var field = self
    field.body = change(body)
    return field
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
  public private(set) var body: AnyView
  let text: String

  /// Creates an editor, which shows `placeholder` while it is empty.
  public init(_ placeholder: String = "", text: Binding<String>) {
    body = editable(.textEditor, placeholder, text)
    self.text = text.value
  }

  func changed(_ change: (AnyView) -> AnyView) -> TextEditor {
    var editor = self
    editor.body = change(body)
    return editor
  }
}

private func editable(_ kind: Node.Kind, _ placeholder: String, _ text: Binding<String>) -> AnyView {
  let props = Value.Object(present: ["text": .string(text.value), "placeholder": .nonEmpty(placeholder)])
  return AnyView(kind, props, handlers: [EventHandler(.change) { text.value = try $0.decoded() }])
}
