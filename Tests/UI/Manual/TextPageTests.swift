import FacetTestSupport
import FacetTesting
import Testing

/// The text controls of `docs/views.md`.
struct TextPageTests {
  struct Notepad: Feature {
    enum Action: Codable { case edited(TextDocument.Edit) }

    let initialState = TextDocument("Dear Ada,\n")

    func update(_ document: inout TextDocument, _ action: Action) -> Effect<Action> {
      if case .edited(let edit) = action { document.apply(edit) }
      return .none
    }

    func view(_ document: TextDocument, send: Send<Action>) -> some View {
      DocumentEditor(document: document) { send(.edited($0)) }.lineNumbers()
    }
  }

  static let comments = Text.Highlighter { line, _ in
    line.firstIndex(of: "#").map { [Text.Highlighter.Span($0..<line.endIndex, color: .muted)] } ?? []
  }

  private func expectOnPage(_ rows: [String]) throws {
    let capture = "```text\n\(rows.joined(separator: "\n"))\n```"
    let isOnPage = try Project.text(at: Project.path("docs/views.md")).contains(capture)
    #expect(isOnPage, "the page lacks this capture:\n\(capture)")
  }

  @Test func anEditor() {
    let tester = ViewTester(
      Holding("[1]") { body in
        TextEditor(text: body).lineNumbers().highlighted(by: .json)
      })
    tester.press("shift+left", "super+x", "alt+z")
    tester.expectRows(["1 [1]"])
    #expect(tester.clipboard == "]")
  }

  @Test func suggestions() throws {
    let field = Holding("") { name in
      TextField("Header", text: name).suggestions(["Accept", "Content-Length", "Content-Type"])
    }
    let tester = ViewTester(field, width: 24)
    tester.press("t", "y", "down")
    try expectOnPage(tester.rows)
  }

  @Test func aViewer() throws {
    let response = "{\n  \"name\": \"Ada Lovelace\",\n  \"notes\": \"on the Analytical Engine\"\n}"
    let viewer = Group {
      TextViewer(response).highlighted(by: .json).lineNumbers()
    }
    let tester = ViewTester(viewer, width: 32, height: 6)
    tester.type("/love\n")
    try expectOnPage(tester.rows)
  }

  @Test func aDocument() {
    let tester = FeatureTester(Notepad())
    tester.press("down")
    tester.type("Thank you")
    tester.press("alt+z")
    tester.expectRows(["1 Dear Ada,", "2 Thank"])
  }

  @Test func aHighlighter() {
    let screen = TextScreen(20, 1) { TextViewer("a: 1 # one").highlighted(by: Self.comments) }
    #expect(screen.cells { $0 != screen.grid[0, 0].style } == ["# one"])
  }
}
