import FacetUI
import HTMLRendering
import Rating
import Testing

@Suite struct RenderingTests {
  private func markup(_ view: some View) -> String { HTML(ViewTree(view).root).description }

  @Test func textAndAttributesAreEscaped() {
    #expect(markup(Text("<\u{301}b>&\u{1B}")) == "<p>&lt;\u{301}b&gt;&amp;\u{FFFD}</p>")
    #expect(markup(TextField(text: Binding("\"><b>") { _ in })).contains(#"value="&quot;&gt;&lt;b&gt;""#))
  }

  @Test func scriptsSecretsAndStrangeColoursAreLeftOut() {
    #expect(markup(Text("a").link("https://example.com")) == #"<p><a href="https://example.com">a</a></p>"#)
    #expect(markup(Text("a").link("javascript:alert(1)")) == "<p><span>a</span></p>")
    #expect(!markup(TextField(text: Binding("hunter2") { _ in }, isSecure: true)).contains("hunter2"))
    #expect(HTML(Node(id: "", kind: .text, props: ["color": "red;top:0"])).description == "<p></p>")
  }

  @Test func anUnknownKindShowsItsFallback() {
    #expect(markup(CustomNode(Node.Kind(rawValue: "map")) { Text("Berlin") }) == "<div><p>Berlin</p></div>")
  }

  @Test func aLongListSaysWhatItLeavesOut() {
    #expect(markup(List(count: 70) { Text("\($0)") }).hasSuffix("<li>The first 50 of 70 rows</li></ul>"))
  }

  @Test func aComponentIsMountedWithNoWorkspace() throws {
    let tree = ViewTree(RatingCard(title: "Tea"))
    try tree.dispatch(Node.Event(.rate, target: "rating", value: 4))
    #expect(throws: FacetError.self) { try tree.dispatch(Node.Event(.rate, target: "rating", value: 6)) }

    let markup = HTML(tree.root).description
    #expect(markup.contains("★★★★☆") && markup.contains("Very good"))
    #expect(!markup.contains("<select>"))
  }
}
