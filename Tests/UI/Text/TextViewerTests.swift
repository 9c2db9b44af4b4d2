import FacetScreen
import FacetUI
import Testing

struct TextViewerTests {
  @Test func itScrollsThroughAWindowOfLines() throws {
    let screen = TextScreen(16, 3) { TextViewer(numberedLines(1_000)).lineNumbers() }
    #expect(screen.rows == ["   1 line 1    ┃", "   2 line 2", "   3 line 3"] && screen.cursor == nil)
    #expect(screen.hints == ["↑↓ scroll", "alt+a select all", "/ find"] && !screen.surface.isEditingText)
    try screen.press("down pagedown pagedown")
    #expect(screen.text[0] == "   8 line 8" && screen.tree.root.children.count == 5)
    try screen.press("end")
    #expect(screen.rows == [" 998 line 998", " 999 line 999", "1000 line 1000 ┃"])
    screen.mouse(.scroll(columns: 0, rows: -3), 5, 1)
    #expect(screen.text[0] == " 995 line 995")
    screen.click(15, 1)
    #expect(screen.text[0] == " 499 line 499")
    #expect(screen.surface.handle(Key(.up), times: .max) == .max && screen.text[0] == "   1 line 1")
    #expect(
      try !screen.press("q") && !screen.press("enter") && !screen.press("backspace") && !screen.press("esc"))
  }

  @Test func longLinesWrapOrScrollSideways() throws {
    let text = "one two three four five six\nshort"
    #expect(
      TextScreen(14, 4) { TextViewer(text).lineNumbers() }.rows == [
        "1 one two", "  three four", "  five six", "2 short",
      ])
    let screen = TextScreen(11, 2) { TextViewer(text).wrapsLines(false) }
    #expect(screen.rows == ["one two th›", "short"])
    try screen.press("right")
    #expect(screen.rows == ["three four›", ""])
    try screen.press("right right right")
    #expect(screen.rows == ["r five six", ""])
  }

  @Test(arguments: ["pagedown", "down"]) func everyPartOfOneVeryLongLineIsShownOnTheWayDownAndUp(
    _ key: String
  ) throws {
    let words = (0..<1_200).map { "w\($0)" }
    let screen = TextScreen(60, 9) { TextViewer(words.joined(separator: " ")) }
    var pages = [screen.text]
    while try screen.press(key), screen.text != pages.last { pages.append(screen.text) }
    #expect(Set(pages.joined().flatMap { $0.split(separator: " ").map(String.init) }) == Set(words))
    #expect(screen.text[8].hasSuffix("w1199"))
    for _ in pages.dropFirst() { try screen.press(key == "down" ? "up" : "pageup") }
    #expect(screen.text == pages[0])
  }

  @Test func searchGoesToTheNextAndThePreviousMatch() throws {
    let screen = TextScreen(20, 4) { TextViewer(numberedLines(500)) }
    try screen.press("pagedown pagedown /")
    screen.type("e 1")
    #expect(screen.text == ["line 9", "line 10", "line 11", "/e 1"] && screen.cursor == [4, 3])
    #expect(screen.cells(in: .warning) == ["", "e 1", "e 1", ""] && screen.surface.isEditingText)
    screen.type("00\n")
    #expect(screen.text.prefix(3) == ["line 99", "line 100", "line 101"] && screen.selected[1] == "e 100")
    #expect(screen.rows[3] == "/e 100        1 of 1" && screen.hints.starts(with: ["n next", "N previous"]))
    try screen.press("home n")
    #expect(screen.selected.contains("e 100"))
    screen.type("/99\n")
    #expect(screen.rows[3] == "/99           2 of 5")
    try screen.press("N N")
    #expect(screen.rows[3] == "/99           5 of 5" && screen.text[1] == "line 499")
    screen.type("/Line\n")
    #expect(screen.rows[3] == "/Line       no match" && screen.text[1] == "line 499")
    try screen.press("esc")
    #expect(screen.text[3] == "line 500")
  }

  @Test func searchIgnoresCaseInAnyScriptAndFindsAMatchFarAlongALine() throws {
    let screen = TextScreen(12, 2) {
      TextViewer("İ" + String(repeating: "x", count: 9_000) + " ÉCOLE end").wrapsLines(false)
    }
    screen.type("/école\ny")
    #expect(screen.selected[0] == "ÉCOLE" && screen.copies == ["ÉCOLE"])
  }

  @Test func aSelectionIsCopiedWholeFromBeyondTheWindow() throws {
    let screen = TextScreen(12, 3) { TextViewer(numberedLines(300)) }
    try screen.press("pagedown shift+down shift+right y")
    #expect(screen.selected == ["line 4 ", "l", ""] && screen.cursor == [1, 1])
    try screen.press("esc down alt+a alt+c")
    #expect(screen.text[0] == "line 5" && screen.copies == ["line 4\nl", numberedLines(300)])
    screen.click(5, 0)
    for _ in 0..<3 { screen.mouse(.drag(.left), 4, 9) }
    try screen.press("y")
    #expect(screen.copies.last == "5\nline 6\nline 7\nline 8\nline 9\nline")
  }

  @Test func aBindingBringsAPlaceIntoView() {
    let (document, selection) = (TextDocument(numberedLines(900)), Shared(Text.Selection()))
    let screen = TextScreen(12, 3) { selection { TextViewer(document, selection: $0) } }
    let line = document.range(ofLine: 700)
    selection.value = Text.Selection(anchor: line.lowerBound, cursor: line.upperBound)
    #expect(screen.selected == ["", "line 700", ""])
  }

  @Test func itKeepsItsPlaceAsTheTextChanges() throws {
    let text = Shared(numberedLines(90))
    let screen = TextScreen(12, 2) { text { TextViewer($0.value) } }
    try screen.press("end")
    screen.draw()
    text.value = numberedLines(99)
    #expect(screen.text == ["line 89", "line 90"])
    text.value = "a\nb\nc"
    #expect(screen.text == ["b", "c"])
  }

  @Test func jsonAndDiffsAreHighlighted() {
    let json = TextScreen(60, 1) {
      TextViewer(#"{"a\"" : "b:", "n": -1.5e+3, "t": true, "x": "open"#).highlighted(by: .json)
    }
    #expect(json.cells(in: .accent) == [#""a\"""n""t""x""#] && json.cells(in: .warning) == ["-1.5e+3"])
    #expect(json.cells(in: .success) == [#""b:""open"#])
    let diff = TextScreen(14, 5) {
      TextViewer("--- a/f\n@@ -1 +1 @@\n-old\n+new\n same").highlighted(by: .diff)
    }
    #expect(
      diff.cells(in: .error) == ["--- a/f", "", "-old", "", ""] && diff.cells(in: .success)[3] == "+new")
  }

  @Test func aLongLineOfJSONIsHighlightedToItsEnd() throws {
    let screen = TextScreen(40, 2) {
      TextViewer("{" + String(repeating: #""k, k":"v, v","#, count: 900) + #""z":"last"}"#).highlighted(
        by: .json)
    }
    try screen.press("end")
    #expect(
      screen.cells(in: .success).joined().hasSuffix(#"v""last""#)
        && !screen.cells(in: .success).joined().contains("k"))
  }

  @Test func aCarelessHighlighterChangesNoText() {
    let other = "a much longer text than the line"
    let careless = Text.Highlighter { line, _ in
      [
        .init(line.utf8.index(after: line.startIndex)..<other.endIndex, color: .error),
        .init(line.startIndex..<line.index(after: line.startIndex), color: .success),
      ]
    }
    let screen = TextScreen(9, 1) { TextViewer("你好!").highlighted(by: careless) }
    #expect(screen.rows == ["你好!"] && screen.cells(in: .error).joined().hasSuffix("好!"))
  }

  @Test func controlCharactersStayInert() {
    #expect(
      TextScreen(20, 2) { TextViewer("\u{1B}[2J\u{7}a\rb\r\n\u{9B}\0") }.rows == ["␛[2J␇a␍b", "\u{FFFD}␀"])
  }

  @Test func aDisabledOneStillGetsItsRows() {
    #expect(TextScreen(9, 70) { TextViewer(numberedLines(99)).disabled() }.text.last == "line 70")
  }

  @Test func inAScrollViewItIsAsHighAsItsText() {
    let screen = TextScreen(10, 5) {
      ScrollView {
        TextViewer("one two three").grow(0)
        Text("after")
      }
    }
    #expect(screen.rows == ["one two", "three", "after", "", ""])
  }

  @Test func atSizesOfZeroAndOne() {
    let views = [(0, 0), (0, 2), (3, 0), (1, 1), (1, 2), (4, 1)].map { width, height in
      TextScreen(width, height) { TextViewer("abc\nd").lineNumbers() }.rows
    }
    #expect(views == [[], ["", ""], [], ["a"], ["a", "b"], ["abc"]])
  }
}
