/// Asks before something is done. The focus starts on Cancel, so a key that was typed ahead agrees to nothing.
///
///     if let file = state.deleting {
///       ConfirmDialog("Delete \(file.name)?", button: "Delete") { send(.answered(isAgreed: $0)) }
///     }
public struct ConfirmDialog: View {
  /// A `dialog` node with two buttons.
  public let body: AnyView

  /// Creates the dialog. Cancel and Escape answer `false`, and `button` answers `true`.
  public init(
    _ question: String, detail: String = "", button: String = "OK",
    onAnswer: @escaping @Sendable (_ isAgreed: Bool) -> Void
  ) {
    let dialog = Dialog(question, onCancel: { onAnswer(false) }) {
      if !detail.isEmpty { Text(detail).padding(bottom: 1) }
      HStack {
        Button("Cancel") { onAnswer(false) }.autofocus()
        Button(button) { onAnswer(true) }
      }
    }
    // Another question in its place starts on Cancel too.
    body = dialog.key(question)
  }
}
