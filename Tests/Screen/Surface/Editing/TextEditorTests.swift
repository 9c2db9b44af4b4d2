import FacetScreen
import Testing

@Suite struct TextEditorTests {
  func editor(_ text: String) -> Node { node(.textEditor, ["text": .string(text)], id: "e") }

  @Test func enterAndPastesMakeLines() throws {
    let screen = TestScreen(editor(""), 8, 4)
    try screen.press("a enter")
    screen.surface.paste("b\rc\r\n")
    #expect(screen.source.tree.props["text"] == "a\nb\nc\n" && screen.cursor == [0, 3])
  }

  @Test func upAndDownKeepTheirColumnAcrossAShortLine() throws {
    let screen = TestScreen(editor("abcde\nx\nabcd"), 8, 3)
    let places = try ["up", "up", "up", "ctrl+end"].map { key in
      try screen.press(key)
      return screen.cursor
    }
    #expect(places == [[1, 1], [4, 0], [0, 0], [4, 2]])
  }

  @Test func wrappedRowsCountAsLines() throws {
    let screen = TestScreen(editor("abcdefgh"), 5, 2)
    #expect(screen.rows == ["abcd", "efgh"] && screen.cursor == [4, 1])
    try screen.press("up")
    #expect(screen.cursor == [3, 0])
    screen.click(1, 1)
    try screen.press("ctrl+k")
    #expect(screen.rows == ["abcd", "e"])
  }

  @Test func itScrollsWithTheCursorAndByTheWheel() throws {
    let screen = TestScreen(editor("1\n2\n3\n4\n5"), 3, 2)
    #expect(screen.rows == ["4", "5 ┃"])
    screen.mouse(.scroll(columns: 0, rows: -3), 0)
    #expect(screen.rows == ["1 ┃", "2"] && screen.cursor == nil)
    try screen.press("pageup")
    #expect(screen.rows == ["2 ┃", "3"] && screen.cursor == [1, 1])
  }

  @Test func killingAtTheEndOfALineJoinsTheNext() throws {
    let screen = TestScreen(editor("a\r\nb"), 4, 2)
    try screen.press("up ctrl+k")
    #expect(screen.rows == ["ab", ""])
  }

  @Test func tinySizes() {
    #expect(rows(of: editor("ab"), widths: [0, 1, 2, 3]) == ["", "b", "b", "ab"])
  }
}
