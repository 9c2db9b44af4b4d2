import FacetScreen
import Testing

@Suite struct TextFieldTests {
  func field(_ text: String, _ props: Value.Object = [:]) -> Node {
    node(.textField, ["text": .string(text)], id: "f").with(props)
  }

  /// The row with a bar where the cursor is. For narrow text only.
  func shown(_ stage: Stage) -> String {
    let (row, x) = (stage.rows[0], stage.cursor?[0] ?? 0)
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
    let stage = Stage(field("one two-three"))
    #expect(try stage.press(keys))
    #expect(shown(stage) == result)
  }

  @Test func keysThatMeanNothingInAFieldAreLeft() throws {
    let stage = Stage(field(""))
    for key in ["enter", "up", "esc", "ctrl+n", "ctrl+p", "ctrl+c", "alt+1", "f1"] {
      #expect(try !stage.press(key))
    }
    stage.source.tree.props["events"] = ["submit"]
    try stage.press("q enter")
    #expect(stage.takeEvents() == ["f change \"q\"", "f submit"])
  }

  @Test func aFieldLimitedToFiveCharactersShowsFive() throws {
    let stage = Stage(field(""))
    stage.source.react = { event, tree in
      tree.props["text"] = event.value.string.map { .string(String($0.prefix(5))) }
    }
    stage.type("abcdef")
    #expect(shown(stage) == "abcde|")
    try stage.press("home right X")
    #expect(shown(stage) == "aX|bcd")
  }

  @Test func theCursorSurvivesAnEditThatIsRefusedOrRewritten() throws {
    let stage = Stage(field("12"))
    stage.source.react = { event, tree in
      tree.props["text"] = event.value.string.map { .string($0.filter { $0 != "!" }.uppercased()) }
    }
    try stage.press("left ! a")
    #expect(shown(stage) == "1A|2")
    stage.source.tree.props["text"] = "你"
    try stage.press("b")
    #expect(stage.rows == ["你B"])
  }

  @Test func theCursorMovesByGraphemes() throws {
    let stage = Stage(field("a👩‍👩‍👧e\u{301}你"))
    try stage.press("left left")
    #expect(stage.cursor == [3, 0])
    try stage.press("backspace delete")
    #expect(stage.rows == ["a你"])
  }

  @Test func longTextSlidesUnderTheCursor() throws {
    let stage = Stage(field("abcdefgh"), 5)
    #expect(shown(stage) == "efgh|")
    stage.click(1)
    #expect(shown(stage) == "e|fgh")
    try stage.press("left left")
    #expect(shown(stage) == "|defgh")
    stage.isFocused = false
    #expect(stage.rows == ["abcd…"] && stage.cursor == nil)
  }

  @Test func aPasteIsOneChangeOnOneLine() {
    let stage = Stage(field("", ["events": ["submit"]]))
    #expect(stage.surface.paste("a\rq\r\n\u{1B}z\n"))
    #expect(stage.takeEvents() == ["f change \"a q z\""])
  }

  @Test func aSecretIsMaskedAndMovedOverAsOneWord() throws {
    let stage = Stage(field("a 你b", ["secure": true]))
    #expect(shown(stage) == "••••|" && stage.surface.isEditingSecret && stage.surface.tappableLabels == [])
    try stage.press("alt+b")
    #expect(shown(stage) == "|••••")
  }

  @Test func aPlaceholderAndAnInvalidValueShowWithoutColour() {
    #expect(rows(of: field("", ["placeholder": "Name"]), widths: [0, 1, 3, 9]) == ["", "N", "Na…", "Name"])
    #expect(Stage(field("a"), 4).marks(.underline) == "^^^^")
    #expect(rows(of: field("x", ["invalid": true]), 5) == ["x   ✗"])
  }
}
