import FacetScreen
import Testing

@Suite struct TextFieldTests {
  func field(_ text: String, _ props: Value.Object = [:]) -> Node {
    node(.textField, ["text": .string(text)], id: "f").with(props)
  }

  /// The row with a bar where the cursor is. For narrow text only.
  func shown(_ screen: TestScreen) -> String {
    let (row, x) = (screen.rows[0], screen.cursor?[0] ?? 0)
    return row.prefix(x) + String(repeating: " ", count: max(0, x - row.count)) + "|" + row.dropFirst(x)
  }

  @Test(arguments: [
    ("left left x", "one two-thrx|ee"), ("ctrl+a ctrl+f delete", "o|e two-three"),
    ("home ctrl+d end", "ne two-three|"),
    ("backspace ctrl+h", "one two-thr|"), ("ctrl+w", "one |"), ("alt+backspace", "one two-|"),
    ("alt+b alt+b ctrl+k", "one |"), ("ctrl+left ctrl+u", "|three"), ("home alt+f alt+d", "one|-three"),
    ("ctrl+w ctrl+a ctrl+y", "two-three|one"), ("backspace ctrl+t", "one two-ther|"),
    ("home right ctrl+t", "no|e two-three"),
    ("home backspace left ctrl+t", "|one two-three"), ("right delete ctrl+k ctrl+y", "one two-three|"),
  ])
  func readlineKeys(keys: String, result: String) throws {
    let screen = TestScreen(field("one two-three"))
    #expect(try screen.press(keys))
    #expect(shown(screen) == result)
  }

  @Test func keysThatMeanNothingInAFieldAreLeft() throws {
    let screen = TestScreen(field(""))
    for key in ["enter", "up", "esc", "ctrl+n", "ctrl+p", "ctrl+c", "alt+1", "f1"] {
      #expect(try !screen.press(key))
    }
    screen.source.tree.props["events"] = ["submit"]
    try screen.press("q enter")
    #expect(screen.takeEvents() == ["f change \"q\"", "f submit"])
  }

  @Test func aFieldLimitedToFiveCharactersShowsFive() throws {
    let screen = TestScreen(field(""))
    screen.source.react = { event, tree in
      tree.props["text"] = event.value.string.map { .string(String($0.prefix(5))) }
    }
    screen.type("abcdef")
    #expect(shown(screen) == "abcde|")
    try screen.press("home right X")
    #expect(shown(screen) == "aX|bcd")
  }

  @Test func theCursorSurvivesAnEditThatIsRefusedOrRewritten() throws {
    let screen = TestScreen(field("12"))
    screen.source.react = { event, tree in
      tree.props["text"] = event.value.string.map { .string($0.filter { $0 != "!" }.uppercased()) }
    }
    try screen.press("left ! a")
    #expect(shown(screen) == "1A|2")
    screen.source.tree.props["text"] = "你"
    try screen.press("b")
    #expect(screen.rows == ["你B"])
  }

  @Test func theCursorMovesByGraphemes() throws {
    let screen = TestScreen(field("a👩‍👩‍👧e\u{301}你"))
    try screen.press("left left")
    #expect(screen.cursor == [3, 0])
    try screen.press("backspace delete")
    #expect(screen.rows == ["a你"])
  }

  @Test func longTextSlidesUnderTheCursor() throws {
    let screen = TestScreen(field("abcdefgh"), 5)
    #expect(shown(screen) == "efgh|")
    screen.click(1)
    #expect(shown(screen) == "e|fgh")
    try screen.press("left left")
    #expect(shown(screen) == "|defgh")
    screen.isFocused = false
    #expect(screen.rows == ["abcd…"] && screen.cursor == nil)
  }

  @Test func aPasteIsOneChangeOnOneLine() {
    let screen = TestScreen(field("", ["events": ["submit"]]))
    #expect(screen.surface.paste("a\rq\r\n\u{1B}z\n"))
    #expect(screen.takeEvents() == ["f change \"a q z\""])
  }

  @Test func aSecretIsMaskedAndMovedOverAsOneWord() throws {
    let screen = TestScreen(field("a 你b", ["secure": true]))
    #expect(shown(screen) == "••••|" && screen.surface.isEditingSecret && screen.surface.tappableLabels == [])
    try screen.press("alt+b")
    #expect(shown(screen) == "|••••")
  }

  @Test func aPlaceholderAndAnInvalidValueShowWithoutColour() {
    #expect(rows(of: field("", ["placeholder": "Name"]), widths: [0, 1, 3, 9]) == ["", "N", "Na…", "Name"])
    #expect(TestScreen(field("a"), 4).marks(.underline) == "^^^^")
    #expect(rows(of: field("x", ["invalid": true]), 5) == ["x   ✗"])
  }
}
