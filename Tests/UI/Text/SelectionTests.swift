import FacetScreen
import FacetUI
import Testing

/// The three controls that edit, which must all behave alike.
enum Editor: CaseIterable {
  case field, editor, document

  /// A screen with one of them, and a way to read its text.
  func screen(_ text: String, _ width: Int = 30, _ height: Int = 4) -> (TextScreen, text: () -> String) {
    let (string, document) = (Shared(text), Shared(TextDocument(text)))
    let screen = TextScreen(width, height) {
      switch self {
      case .field: string { TextField(text: $0) }
      case .editor: string { TextEditor(text: $0) }
      case .document: document { held in DocumentEditor(document: held.value) { held.value.apply($0) } }
      }
    }
    screen.surface.handle(Key(.end, .control))
    return (screen, { self == .document ? document.value.text : string.value })
  }
}

struct SelectionTests {
  @Test(arguments: Editor.allCases) func shiftSelectsAndTypingReplaces(_ editor: Editor) throws {
    let (screen, text) = editor.screen("one two 你好")
    try screen.press("shift+left")
    #expect(screen.selected[0] == "好")
    try screen.press("ctrl+shift+left ctrl+shift+left")
    #expect(screen.selected[0] == "two 你好" && screen.cursor == [4, 0])
    screen.type("2")
    #expect(text() == "one 2" && screen.selected[0] == "")
    try screen.press("shift+home right backspace")
    #expect(text() == "one ")
    try screen.press("alt+a delete")
    #expect(text() == "")
  }

  @Test(arguments: Editor.allCases) func copyCutAndPaste(_ editor: Editor) throws {
    let (screen, text) = editor.screen("one two")
    #expect(try !screen.press("alt+c") && !screen.press("ctrl+x") && !screen.press("ctrl+v"))
    try screen.press("ctrl+shift+left alt+c alt+c")
    #expect(screen.hints.starts(with: ["alt+c copy", "alt+x cut", "alt+v paste"]))
    try screen.press("home shift+right ctrl+x end alt+v")
    #expect(screen.copies == ["two", "two", "o"] && text() == "ne twoo")
  }

  @Test(arguments: Editor.allCases) func theMouseSelects(_ editor: Editor) throws {
    let (screen, _) = editor.screen("one my_name three")
    screen.click(1, 0)
    screen.mouse(.drag(.left), 6, 0)
    #expect(screen.selected[0] == "ne my")
    screen.click(8, 0, count: 2)
    #expect(screen.selected[0] == "my_name")
    screen.click(8, 0, count: 3)
    #expect(screen.selected[0] == "one my_name three")
  }

  @Test(arguments: [Editor.editor, .document]) func aSelectionCrossesLines(_ editor: Editor) throws {
    let (screen, _) = editor.screen("one\n\nthree four five", 12)
    try screen.press("ctrl+home right shift+down shift+down shift+down alt+c")
    #expect(screen.selected == ["ne ", " ", "three four ", "f"])
    #expect(screen.copies == ["ne\n\nthree four f"])
  }

  @Test(arguments: Editor.allCases) func theKeysThatEndAndSuspendARunAreLeftAlone(_ editor: Editor) throws {
    let (screen, _) = editor.screen("a")
    try screen.press("b alt+a")
    #expect(try !screen.press("ctrl+c") && !screen.press("ctrl+z"))
  }

  @Test func aSecretIsNeverCopied() throws {
    let text = Shared("my secret")
    let screen = TextScreen(12, 1) { text { TextField(text: $0, isSecure: true) } }
    try screen.press("alt+a alt+c alt+x")
    #expect(screen.selected == ["•••••••••"] && screen.copies.isEmpty && text.value == "my secret")
  }

  @Test func aBindingFollowsAndMovesTheSelection() throws {
    let state = Shared((text: "héllo", selection: Text.Selection(cursor: 0)))
    let screen = TextScreen(12, 1) {
      state { state in
        TextField(text: Binding(state.value.text) { state.value.text = String($0.prefix(6)) })
          .selection(Binding(state.value.selection) { state.value.selection = $0 })
      }
    }
    try screen.press("right shift+right")
    screen.draw()
    #expect(state.value.selection == Text.Selection(anchor: 1, cursor: 3))
    #expect(state.value.text[state.value.selection.range(in: state.value.text)] == "é")
    // The second letter is refused, and moves nothing.
    try screen.press("end ! ?")
    #expect(screen.rows == ["héllo!"] && state.value.selection == Text.Selection(cursor: 7))
    state.value.selection = Text.Selection(anchor: 2, cursor: 99)
    #expect(screen.selected == ["llo!"] && state.value.selection == Text.Selection(anchor: 3, cursor: 7))
  }

  @Test func anEditorNumbersAndHighlightsItsLines() {
    let screen = TextScreen(16, 4) {
      TextEditor(text: Binding("{\r\n\"a\": \"one two three\"\n}") { _ in }).lineNumbers().highlighted(
        by: .json)
    }
    #expect(screen.rows == ["1 {", "2 \"a\": \"one two", "  three\"", "3 }"])
    #expect(screen.cells(in: .success) == ["", "\"one two", "three\"", ""] && screen.cursor == [3, 3])
  }

  @Test func aFieldIsHighlightedAsItSlides() {
    let screen = TextScreen(8, 1) {
      TextField(text: Binding(#"[1, "two", 345]"#) { _ in }).highlighted(by: .json)
    }
    #expect(
      screen.rows == [#"", 345]"#] && screen.cells(in: .warning) == ["345"]
        && screen.cells(in: .success) == ["\""])
  }
}
