/// A document in GitHub's Markdown, which scrolls.
///
///     Markdown(state.readme)
///
/// It is parsed when the text changes, and only the blocks near the view are built, so scrolling costs the same
/// however long it is. HTML in it is shown as text, and only `http`, `https` and `mailto` addresses become links.
///
/// It has tables, task lists, footnotes and strikethrough. An image is shown as its description, code is not
/// highlighted, and quotes and lists are indented for ten levels. It keeps its place when the text changes;
/// give it a `key(_:)` to start another document at the top.
public struct Markdown: Component, Equatable {
  /// The most bytes that are parsed.
  static let sizeLimit = 16 << 20

  private let text: String

  /// Creates a view of a document, of up to 16 MiB.
  public init(_ text: String) { self.text = text }

  /// A `list` node with the role `prose`, whose rows are the document's blocks.
  public func render(_ hooks: Hooks) -> some View {
    if text.utf8.count > Self.sizeLimit {
      Text("This document has \(text.utf8.count) bytes, and Markdown of over 16 MiB is not shown.").color(
        .error)
    } else {
      let document = Document(text)
      List(count: document.count) { document[$0] }.prop("role", "prose")
    }
  }
}
