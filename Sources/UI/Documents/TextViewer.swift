/// A text of any length, to read, search, select and copy. Only the lines in view are built.
///
///     TextViewer(state.body).highlighted(by: .json).lineNumbers()
///
/// It keeps its place when the text changes. Give it a `key(_:)` to have another text start at the top.
///
/// `/` or Ctrl+F searches, `n` and `N` go to the next and the previous match, and `y` copies. Letter case
/// matters only if the search has a capital. A line over 2 KiB goes on in a new row, and a highlighter gets
/// only its first 2 KiB.
public struct TextViewer: View {
  private var window: DocumentWindow
  private var text: String?

  /// Creates a viewer of a string, which is divided into lines again whenever it changes.
  public init(_ text: String, selection: Binding<Text.Selection>? = nil) {
    self.init(TextDocument(), selection: selection)
    self.text = text
  }

  /// Creates a viewer of a document. Setting `selection` brings its cursor into view.
  public init(_ document: TextDocument, selection: Binding<Text.Selection>? = nil) {
    window = DocumentWindow(document: document, selection: selection)
  }

  /// A `textViewer` node, which holds a `text` for each row of its window.
  public var body: AnyView { return text.map { StringWindow(text: $0, window: window).body } ?? window.body }

  /// Styles the parts of each line.
  public func highlighted(by highlighter: Text.Highlighter?) -> TextViewer {
    changed { $0.highlighter = highlighter }
  }

  /// Shows the number of each line beside it.
  public func lineNumbers(_ areShown: Bool = true) -> TextViewer { changed { $0.hasLineNumbers = areShown } }

  /// Says whether long lines wrap, as they do by default, or scroll sideways.
  public func wrapsLines(_ wraps: Bool) -> TextViewer { changed { $0.wraps = wraps } }

  private func changed(_ change: (inout DocumentWindow) -> Void) -> TextViewer {
    var viewer = self
    change(&viewer.window)
    return viewer
  }
}

/// Keeps the document that a string was divided into.
private struct StringWindow: Component {
  let text: String
  let window: DocumentWindow

  func render(_ hooks: Hooks) -> DocumentWindow {
    let kept = hooks.ref((text: text, document: TextDocument(text)))
    // An equal string takes the old one's place, so that the next comparison reads neither.
    kept.value = (text, kept.value.text.hasSameBytes(as: text) ? kept.value.document : TextDocument(text))
    var window = window
    window.document = kept.value.document
    return window
  }
}
