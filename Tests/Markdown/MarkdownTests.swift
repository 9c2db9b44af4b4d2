import FacetMarkdown
import FacetTestSupport
import FacetTesting
import Testing

struct MarkdownTests {
  private func rows(_ text: String, width: Int = 30, height: Int = 40) -> [String] {
    ViewTester(Markdown(text), width: width, height: height).rows
  }

  private func spans(_ text: String) -> Value? {
    ViewTree(Markdown(text)).root.children.first?.props["spans"]
  }

  @Test func headingsParagraphsCodeAndRules() {
    let text = """
      # Title
      One line,
      *joined* to the next &amp; wrapped.\\
      Broken.

      ```swift
      if a {
        b()
      }
      ```
      ---
      """
    #expect(
      rows(text, width: 26) == [
        "Title", "", "One line, joined to the", "next & wrapped.", "Broken.", "", "  if a {", "    b()",
        "  }", "",
        "─────────────────────────",
      ])
  }

  @Test func theManualsExample() throws {
    let view = Group {
      Markdown(
        """
        # Deploying
        1. Run `make dist`
        2. Read [the notes](https://example.com)

        | Host | Port |
        | ---- | ---: |
        | api  |   80 |
        """)
    }
    #expect(try MarkdownPage("docs/views.md").blocks.map(\.lines).contains(ViewTester(view).rows))
  }

  @Test func listsNestAndHang() {
    let text = """
      - one that is long enough to wrap
        - inner
      -
      - [x] done
      - [ ] to do

      9. nine

         more
      1. ten
      """
    #expect(
      rows(text) == [
        "• one that is long enough to", "  wrap", "  • inner", "•", "[x] done", "[ ] to do", "", " 9. nine",
        "",
        "    more", "", "10. ten",
      ])
  }

  @Test func aQuotesBarIsUnbroken() {
    #expect(rows("a\n> b\n>\n> > c\n>\n> - d") == ["a", "", "│ b", "│", "│ │ c", "│", "│ • d"])
  }

  @Test func aTableLinesUpAndWrapsItsWidestColumn() {
    let text = "| Name | Size | Note |\n|---|--:|:-:|\n| 你好 | 7 | several short words |\n| b | | x |"
    #expect(
      rows(text, width: 40) == [
        "Name  Size         Note", "───────────────────────────────", "你好     7  several short words",
        "b                    x",
      ])
    #expect(
      rows(text, width: 26) == [
        "Name  Size      Note", "─────────────────────────", "你好     7  several short",
        "                words",
        "b                 x",
      ])
  }

  @Test func footnotesComeLastAndHTMLIsText() {
    #expect(
      rows("[^n]: Note\n\n<!-- hidden -->\n\nA[^n] <b>c</b><br>d\n\n<script>x</script>") == [
        "A[1] <b>c</b>", "d", "", "<script>x</script>", "", "[1] Note",
      ])
  }

  @Test func stylesAndLinksAreSpans() {
    #expect(
      spans("***a*** ~~b~~`c`[d](https://e.test)") == [
        ["text": "a", "italic": true, "bold": true], ["text": " "], ["text": "b", "strikethrough": true],
        ["text": "c", "code": true, "color": "yellow"], ["text": "d", "link": "https://e.test"],
      ])
    #expect(spans("www.e.test") == [["text": "www.e.test", "link": "http://www.e.test"]])
    #expect(spans("[![a](http://i.test)](http://e.test)") == [["text": "a", "link": "http://e.test"]])
  }

  @Test(arguments: [
    "javascript:alert(1)", "JaVaScRiPt:x", "file:///etc/passwd", "data:text/html,x", "a.md", "//e.test",
  ])
  func otherAddressesAreNoLinks(address: String) {
    #expect(spans("[a](\(address)) ![b](\(address))") == nil)
    #expect(rows("[a](\(address)) ![b](\(address))") == ["a b"])
  }

  @Test func controlCharactersAreShownAsSymbols() {
    #expect(rows("a\u{1B}[2J &#27;b\0\n\n    \u{7}") == ["a␛[2J ␛b\u{FFFD}", "", "  ␇"])
  }

  @Test(arguments: ["\u{FEFF}# a\n\n    b\n", "# a\r\n\r\n    b\r\n", "# a\r\r    b"])
  func aMarkOrOtherLineEndsChangeNothing(text: String) { #expect(rows(text) == ["a", "", "  b"]) }

  @Test(arguments: ["---\ntitle: a\n---\n# b", "---\r\ntitle: a\r\n...\r\n\r\n# b"])
  func frontMatterIsShownAsCode(text: String) { #expect(rows(text) == ["  title: a", "", "b"]) }

  @Test(arguments: ["---\nb\n---", "---\n\nNote: b\n---"])
  func aRuleAtTheTopIsNoFrontMatter(text: String) {
    #expect(ViewTree(Markdown(text)).root.first { $0.props["role"] == "heading" } != nil)
  }

  @Test func blocksSayWhatTheyAre() {
    let root = ViewTree(Markdown("## a\n```sh x\nb\n```\n> c\n\n- d\n\n|e|\n|-|\n|f|")).root
    #expect(root.kind == .list && root.props["role"] == "prose")
    let roles = root.children.map { $0.first { $0.props["role"] != nil }?.props["role"] }
    #expect(roles == ["heading", "code", "quote", "listItem", "tableHeader", "tableRow"])
    #expect(root.children[0].props["level"] == 2 && root.children[1].props["language"] == "sh")
  }

  @Test func atTheSmallestSizes() {
    #expect(rows("a b", width: 1, height: 1) == ["a"])
    #expect(rows("> - a\n\n|a|b|\n|-|-|", width: 0, height: 0) == [])
    #expect(rows("") == [])
  }

  @Test(arguments: [
    ("> ", ""), ("- ", ""), ("1. > ", ""), ("*a **a ", " a** a*"), ("![", "](b)"), ("[", "]"),
  ])
  func nestingThousandsDeepIsShown(open: String, close: String) async throws {
    let text = String(repeating: open, count: 5000) + "core" + String(repeating: close, count: 5000)
    let shown = Locked("")
    try await onThreads(1, stackSize: 512 << 10) { _ in
      shown.withLock { $0 = rows(text, width: 400, height: 120).joined() }
    }
    #expect(shown.current.contains("core"))
  }

  @Test func aDocumentPastTheLimitIsRefused() {
    #expect(rows(String(repeating: "a", count: 16 << 20 + 1), width: 90)[0].contains("over 16 MiB"))
  }

  @Test(arguments: 0..<30) func everyWordOfAnyDocumentIsShownInOrder(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let marks = [
      "\n", "\n\n", "\n> ", "\n- ", "\n  1. ", "\n# ", "*", "**", "`", "~~", "\n    ", "\n---\n", " ",
    ]
    let words = (0..<40).map { "w\($0)" }
    let text = words.map { (marks.randomElement(using: &random) ?? "") + $0 + " " }.joined()
    let shown = rows(text, width: 80, height: 200).joined(separator: " ").matches(of: /w\d+/).map {
      String($0.0)
    }
    #expect(shown == words, "\(text)")
  }
}
