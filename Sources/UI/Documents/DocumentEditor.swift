/// An editor for a text of any length, with selection, undo and search. It reports edits, never the whole text.
///
///     DocumentEditor(document: state.document) { send(.edited($0)) }.lineNumbers()
///
/// An edit is a proposal: the feature applies it, or another, or none. Undo and redo arrive as edits too.
///
/// It has the keys of a ``TextEditor``, but Ctrl+F searches, with F3 and Shift+F3 for more matches. In a text
/// whose first line ends in CRLF, so do new lines.
public struct DocumentEditor: View {
  private var window: DocumentWindow

  /// Creates an editor.
  ///
  /// - Parameters:
  ///   - placeholder: What it shows while the document is empty.
  ///   - document: Its text.
  ///   - selection: The cursor and the selection, if the feature reads or moves them.
  ///   - onEdit: Takes each edit, for ``TextDocument/apply(_:)``.
  public init(
    _ placeholder: String = "", document: TextDocument, selection: Binding<Text.Selection>? = nil,
    onEdit: @escaping @Sendable (TextDocument.Edit) -> Void
  ) {
    window = DocumentWindow(
      document: document, onEdit: onEdit, selection: selection, placeholder: placeholder)
  }

  /// A `documentEditor` node, which holds a `text` for each row of its window.
  public var body: AnyView { return window.body }

  /// Styles the parts of each line.
  public func highlighted(by highlighter: Text.Highlighter?) -> DocumentEditor {
    changed { $0.highlighter = highlighter }
  }

  /// Shows the number of each line beside it.
  public func lineNumbers(_ areShown: Bool = true) -> DocumentEditor {
    changed { $0.hasLineNumbers = areShown }
  }

  /// Says whether long lines wrap, as they do by default, or scroll sideways.
  public func wrapsLines(_ wraps: Bool) -> DocumentEditor { changed { $0.wraps = wraps } }

  private func changed(_ change: (inout DocumentWindow) -> Void) -> DocumentEditor {
    var editor = self
    change(&editor.window)
    return editor
  }
}
