import FacetUI

struct EditingPage: Component {
  private static let headers = ["Accept", "Authorization", "Cache-Control", "Content-Length", "Content-Type"]
  private static let patch =
    "--- a/greeting\n+++ b/greeting\n@@ -1 +1 @@\n-Hello\n+Hello, with a line too long to fit in its pane"
  private static let records = TextDocument(
    "[\n"
      + (1...10_000).map { #"  {"id": \#($0), "even": \#($0.isMultiple(of: 2))}"# }.joined(separator: ",\n")
      + "\n]")

  func render(_ hooks: Hooks) -> some View {
    let selection = hooks.state(Text.Selection())
    let document = hooks.state(Self.records)
    VStack {
      Exhibit("Suggestions") {
        TextField("A header", text: hooks.state("")).suggestions(Self.headers)
          .highlighted(by: .json)
      }
      HStack {
        TextEditor(text: hooks.state("Select with Shift,\nand undo with Alt+Z.")).selection(selection)
          .lineNumbers()
          .border(title: "TextEditor: \(selection.value.range.count) bytes selected").grow()
        TextViewer(Self.patch).highlighted(by: .diff).wrapsLines(false).border(title: "TextViewer").grow()
      }
      DocumentEditor(document: document.value) { document.value.apply($0) }.highlighted(by: .json)
        .lineNumbers()
        .border(title: "DocumentEditor: \(document.value.lineCount) lines").grow()
    }
  }
}
