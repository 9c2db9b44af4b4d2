import FacetScreen
import FacetUI
import Testing

struct DocumentEditorTests {
  private let log = Log()

  private func edit(
    _ text: String, _ width: Int, _ height: Int, wraps: Bool = true, highlighter: Text.Highlighter? = nil
  )
    -> (TextScreen, Shared<TextDocument>)
  {
    let document = Shared(TextDocument(text))
    let screen = TextScreen(width, height) {
      document { [log] held in
        DocumentEditor("Empty", document: held.value) { edit in
          log("\(edit.start)-\(edit.end) \(edit.text)")
          if edit.text != "!" { held.value.apply(edit) }
        }
        .lineNumbers().wrapsLines(wraps).highlighted(by: highlighter)
      }
    }
    return (screen, document)
  }

  @Test func itReportsEditsAndShowsWhatTheFeatureMadeOfThem() throws {
    let (screen, _) = edit("", 12, 3)
    #expect(screen.rows == ["1 Empty", "", ""] && screen.cursor == [2, 0])
    screen.type("é\nb!")
    #expect(screen.rows == ["1 é", "2 b", ""] && screen.cursor == [3, 1])
    try screen.press("up backspace alt+z")
    #expect(log.take() == ["0-0 é", "2-2 \n", "3-3 b", "4-4 !", "0-2 ", "0-0 é"])
  }

  @Test func anEqualDocumentOrAnEditThatChangesNothingKeepsTheCursorRight() throws {
    let (screen, document) = edit("ab", 12, 1)
    try screen.press("end shift+left b")
    document.value = TextDocument("ab")
    screen.type("cd")
    #expect(document.value.text == "abcd" && log.take() == ["2-2 c", "3-3 d"])
  }

  @Test func pagesTurnWithTheCursor() throws {
    let (screen, document) = edit(numberedLines(200), 14, 4)
    try screen.press("down end pagedown pagedown x")
    #expect(
      screen.text == ["  9 line 9", " 10 line 1x0", " 11 line 11", " 12 line 12"] && screen.cursor == [11, 1])
    try screen.press("shift+pageup alt+c")
    #expect(screen.copies == ["\nline 7\nline 8\nline 9\nline 1x"])
    try screen.press("pageup pageup pageup")
    #expect(screen.cursor == [4, 0])
    try screen.press("ctrl+end backspace pagedown y")
    #expect(screen.text[3] == "200 line 20y" && document.value.lineCount == 200)
  }

  @Test func aKeyFindsTheCursorAfterTheWheelHasLeftIt() throws {
    let (screen, document) = edit(numberedLines(900), 14, 3)
    try screen.press("down end")
    screen.mouse(.scroll(columns: 0, rows: 500), 5, 1)
    #expect(screen.text[0] == "501 line 501" && screen.cursor == nil)
    try screen.press("backspace")
    #expect(document.value[0..<13] == "line 1\nline \n" && screen.cursor == [9, 1])
  }

  @Test func windowsLineBreaksAreKept() throws {
    let (screen, document) = edit("a\r\nb\r\n", 12, 3)
    try screen.press("right right backspace enter enter")
    #expect(document.value.text == "a\r\n\r\nb\r\n" && screen.text == ["1 a", "2", "3 b"])
  }

  @Test(arguments: [true, false]) func aVeryLongLineIsOneLineToTheKeys(wraps: Bool) throws {
    let line = String(repeating: "0123456789", count: 2_000)
    let (screen, document) = edit("\(line)\nnext", 20, 3, wraps: wraps)
    try screen.press("end x")
    #expect(screen.text.contains { $0.hasSuffix("9x") } && screen.cursor != nil)
    try screen.press("home y ctrl+k")
    #expect(document.value.text == "y\nnext")
    try screen.press("alt+z")
    #expect(document.value.text == "y\(line)x\nnext")
  }

  @Test func searchSelectsAMatchToTypeOver() throws {
    let (screen, document) = edit(numberedLines(99), 20, 3)
    try screen.press("ctrl+f 7 7 enter x")
    #expect(document.value[document.value.range(ofLine: 77)] == "line x" && screen.rows[2] == "/77")
  }

  @Test func aClientsBadEditIsRefused() throws {
    let (screen, document) = edit("é", 9, 1)
    for (start, end) in [(1, 2), (0, 3), (2, 0), (-1, 0), (.min, .max)] {
      let event = Node.Event(
        .edit, target: screen.tree.root.id, value: ["start": .int(start), "end": .int(end), "text": "x"])
      #expect { try screen.tree.dispatch(event) } throws: {
        "\($0)".contains("is not a run of whole scalars in 2 bytes")
      }
    }
    #expect(document.value.text == "é")
  }

  /// The work of a key is the rows that are rendered and highlighted, and the text in the node.
  @Test(arguments: ["x", "backspace", "enter", "down", "pagedown", "shift+right", "alt+z"])
  func aKeyIsNoMoreWorkInALargeDocument(_ key: String) throws {
    let work = try [60, 30_000].map { count in
      let calls = Locked(0)
      let highlighter = Text.Highlighter { _, _ in
        calls.withLock { $0 += 1 }
        return []
      }
      let (screen, _) = edit(String(repeating: "some text\n", count: count), 30, 8, highlighter: highlighter)
      try screen.press("pagedown pagedown end a")
      screen.draw()
      let before = (screen.tree.counts.components, calls.current)
      try screen.press(key)
      screen.draw()
      return [
        screen.tree.counts.components - before.0, calls.current - before.1, screen.tree.root.children.count,
      ]
    }
    #expect(work[0] == work[1] && work[1][2] == 10)
    if key == "x" { #expect(work[1][1] == 1) }
  }

  /// The editor over a whole text is the model for the one over a window.
  @Test(arguments: 0..<8 as Range<UInt64>) func anyKeysDoWhatTheyDoInATextEditor(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let keys = """
      a 你 space enter backspace delete left right up up down down home end ctrl+home ctrl+end shift+left shift+down
      shift+up shift+end ctrl+k ctrl+u ctrl+t alt+x alt+v alt+z
      """.split(whereSeparator: \.isWhitespace).map(String.init)
    let text = String(repeating: "some words that wrap\n\n你好 e\u{301}\tend\n", count: 12)
    let (width, height) = (Int.random(in: 4...14, using: &random), Int.random(in: 1...5, using: &random))
    let (model, document) = (
      Editor.editor.screen(text, width, height), Editor.document.screen(text, width, height)
    )
    var pressed: [String] = []
    for _ in 0..<150 {
      pressed.append(try #require(keys.randomElement(using: &random)))
      for screen in [model.0, document.0] { try screen.press(pressed[pressed.count - 1]) }
      try #require(model.text() == document.text(), "\(pressed)")
      let (cursor, modelCursor) = (
        try #require(document.0.cursor, "\(pressed)"), try #require(model.0.cursor)
      )
      try #require(
        cursor[0] == modelCursor[0] && document.0.text[cursor[1]] == model.0.text[modelCursor[1]],
        "\(pressed)")
    }
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func noInputAtAnySizeTraps(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &random) }
    let keys =
      "a enter backspace up down left right home end pageup pagedown shift+pagedown shift+up ctrl+end ctrl+f f3 / n esc alt+a alt+x alt+z"
      .split(separator: " ").map(String.init)
    let document = Shared(
      TextDocument(numberedLines(30) + String(repeating: "你a\u{301}\u{1B}", count: 400) + "\r\n\t"))
    let screen = TextScreen(0, 0) {
      document { held in
        if seed < 3 {
          DocumentEditor(document: held.value) { held.value.apply($0) }.lineNumbers().wrapsLines(seed != 0)
        } else {
          TextViewer(held.value).highlighted(by: .json).wrapsLines(seed != 3)
        }
      }
    }
    for _ in 0..<250 {
      let actions: [Mouse.Action] = [
        .press(.left, count: number(1...3)), .drag(.left),
        .scroll(columns: number(-9...9), rows: number(-9...9)),
      ]
      switch number(0...7) {
      case 0: screen.grid.resize(to: Size(width: number(0...12), height: number(0...4)))
      case 1, 2: screen.mouse(actions[number(0...2)], number(-1...12), number(-1...4))
      default: try screen.press(keys[number(0...(keys.count - 1))])
      }
      #expect(screen.rows.allSatisfy { $0 == $0.printable })
    }
  }
}
