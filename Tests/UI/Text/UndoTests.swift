import FacetScreen
import FacetUI
import Testing

struct UndoTests {
  @Test(arguments: Editor.allCases) func aStepIsAWord(_ editor: Editor) throws {
    let (screen, text) = editor.screen("")
    func steps(_ key: String, _ count: Int) throws -> [String] {
      try (0..<count).map { _ in
        try screen.press(key)
        return text()
      }
    }
    screen.type("one  two three")
    #expect(screen.hints.contains("alt+z undo"))
    #expect(try steps("alt+z", 4) == ["one  two ", "one  ", "", ""])
    #expect(try steps("alt+y", 4) == ["one  ", "one  two ", "one  two three", "one  two three"])
    _ = try steps("backspace", 8)
    #expect(try steps("ctrl+_", 2) == ["one  two", "one  two three"])
    try screen.press("x")
    #expect(try steps("alt+y", 1) == ["one  two threex"])
  }

  @Test(arguments: Editor.allCases) func undoBringsBackTheSelection(_ editor: Editor) throws {
    let (screen, text) = editor.screen("one two")
    try screen.press("ctrl+shift+left a b alt+z")
    #expect(text() == "one two" && screen.selected[0] == "two")
  }

  @Test func aRewrittenEditIsUndoneAndARefusedOneIsNoStep() throws {
    let text = Shared("")
    let screen = TextScreen(9, 1) {
      text { text in
        TextField(text: Binding(text.value) { text.value = $0.prefix(3).uppercased() })
      }
    }
    screen.type("a b c d")
    try screen.press("alt+z")
    #expect(text.value == "A ")
  }

  @Test func anotherTextHasNothingToUndo() throws {
    let (text, document) = (Shared(""), Shared(TextDocument()))
    let screen = TextScreen(9, 3) {
      text { TextField(text: $0) }
      document { held in DocumentEditor(document: held.value) { held.value.apply($0) } }
    }
    screen.type("a b")
    screen.draw()
    text.value = "other"
    try screen.press("alt+z")
    screen.surface.moveFocus(.forward)
    screen.type("a b")
    document.value = TextDocument("other")
    try screen.press("alt+z")
    #expect(text.value == "other" && document.value.text == "other" && screen.cursor == [0, 1])
  }

  @Test func aFeaturesOwnEditOfADocumentIsAStep() throws {
    let document = Shared(TextDocument("b"))
    let screen = TextScreen(9, 1) {
      document { held in DocumentEditor(document: held.value) { held.value.apply($0) } }
    }
    document.value.apply(TextDocument.Edit(replacing: 1..<1, with: "cd"))
    try screen.press("a alt+z")
    #expect(document.value.text == "bcd")
    try screen.press("alt+z")
    #expect(document.value.text == "b")
  }

  /// Whatever is done, undo goes back through texts that there were, in order, and redo retraces them.
  @Test(arguments: Editor.allCases, 0..<6 as Range<UInt64>) func undoAndRedoRetraceAnySession(
    _ editor: Editor, seed: UInt64
  ) throws {
    var random = SeededGenerator(seed: seed)
    let keys = """
      a b 你 👍 space space enter backspace backspace delete left right up down home end shift+left shift+right shift+up
      ctrl+shift+left ctrl+w ctrl+k ctrl+u ctrl+y ctrl+t alt+a alt+x alt+v alt+z alt+y paste
      """.split(whereSeparator: \.isWhitespace).map(String.init)
    let (screen, text) = editor.screen("first line e\u{301}", 12)
    var seen = [text()]
    for _ in 0..<120 {
      let key = try #require(keys.randomElement(using: &random))
      if key == "paste" { screen.surface.paste("x y\r\nz") } else { try screen.press(key) }
      if text() != seen.last { seen.append(text()) }
    }
    while screen.hints.contains("alt+y redo") {
      try screen.press("alt+y")
      seen.append(text())
    }
    var path = [text()]
    while screen.hints.contains("alt+z undo"), path.count < 200 {
      try screen.press("alt+z")
      path.append(text())
    }
    #expect(path.last == "first line e\u{301}" && path.count > 3)
    var rest = seen[...]
    for text in path.reversed() { rest = rest.drop { $0 != text } }
    #expect(!rest.isEmpty, "\(path) is not a part of \(seen)")
    for expected in path.dropLast().reversed() {
      try screen.press("alt+y")
      #expect(text() == expected)
    }
  }
}
