import FacetScreen
import Testing

@Suite struct TextEditorTests {
  func editor(_ text: String) -> Node { node(.textEditor, ["text": .string(text)], id: "e") }

  @Test func enterAndPastesMakeLines() throws {
    let stage = Stage(editor(""), 8, 4)
    try stage.press("a enter")
    stage.surface.paste("b\rc\r\n")
    #expect(stage.source.tree.props["text"] == "a\nb\nc\n" && stage.cursor == [0, 3])
  }

  @Test func upAndDownKeepTheirColumnAcrossAShortLine() throws {
    let stage = Stage(editor("abcde\nx\nabcd"), 8, 3)
    let places = try ["up", "up", "up", "ctrl+end"].map { key in
      try stage.press(key)
      return stage.cursor
    }
    #expect(places == [[1, 1], [4, 0], [0, 0], [4, 2]])
  }

  @Test func wrappedRowsCountAsLines() throws {
    let stage = Stage(editor("abcdefgh"), 5, 2)
    #expect(stage.rows == ["abcd", "efgh"] && stage.cursor == [4, 1])
    try stage.press("up")
    #expect(stage.cursor == [3, 0])
    stage.click(1, 1)
    try stage.press("ctrl+k")
    #expect(stage.rows == ["abcd", "e"])
  }

  @Test func itScrollsWithTheCursorAndByTheWheel() throws {
    let stage = Stage(editor("1\n2\n3\n4\n5"), 3, 2)
    #expect(stage.rows == ["4", "5 ┃"])
    stage.mouse(.scroll(columns: 0, rows: -3), 0)
    #expect(stage.rows == ["1 ┃", "2"] && stage.cursor == nil)
    try stage.press("pageup")
    #expect(stage.rows == ["2 ┃", "3"] && stage.cursor == [1, 1])
  }

  @Test func killingAtTheEndOfALineJoinsTheNext() throws {
    let stage = Stage(editor("a\r\nb"), 4, 2)
    try stage.press("up ctrl+k")
    #expect(stage.rows == ["ab", ""])
  }

  @Test func tinySizes() {
    #expect(rows(of: editor("ab"), widths: [0, 1, 2, 3]) == ["", "b", "b", "ab"])
  }
}
