import FacetUI
import Testing

struct ReconcilerTests {
  private struct Scene: View {
    var showsBanner = false
    var keys: [String] = []

    var body: some View {
      VStack {
        if showsBanner { Clicker(name: "banner") }
        ForEach(keys, id: \.self) { key in
          Clicker(name: key).bold(showsBanner)
          if showsBanner { Text(key) } else { Divider() }
        }
        List(count: keys.count) { Clicker(name: keys[$0]) }
        Text("end")
      }
    }
  }

  @Test func afterAnyChangesTheTreeEqualsAFreshRenderingAndItsIDsAreUnique() {
    var generator = SeededGenerator(seed: 4)
    let tree = ViewTree(Scene())
    for _ in 0..<300 {
      let keys = ["a", "b", "a/0", "a~10", "0", "", "#"].shuffled(using: &generator)
      let scene = Scene(
        showsBanner: .random(using: &generator),
        keys: Array(keys.prefix(.random(in: 0...7, using: &generator))))
      tree.update(scene)
      #expect(tree.root == ViewTree(scene).root)
      #expect(Set(tree.root.ids).count == tree.root.ids.count)
    }
  }

  @Test func hookStateAndIDsFollowTheirKeys() throws {
    let tree = ViewTree(Scene(keys: ["a", "b"]))
    try tree.press("a0")
    let (pressed, end) = (tree.root.children[0].id, tree.root.children.last?.id)
    tree.update(Scene(showsBanner: true, keys: ["b", "c", "a"]))
    #expect(tree.root.first { $0.props["label"] == "a1" }?.id == pressed)
    #expect(tree.root.children.last?.id == end)
  }

  @Test func aConditionalRowComesBackWithFreshState() throws {
    let tree = ViewTree(Scene(showsBanner: true))
    try tree.press("banner0")
    for (showsBanner, texts) in [(true, ["banner1", "end"]), (false, ["end"]), (true, ["banner0", "end"])] {
      tree.update(Scene(showsBanner: showsBanner))
      #expect(tree.root.texts == texts)
    }
  }

  @Test func duplicateKeysAndIDsAreReportedAndKeptApart() {
    let reports = Locked<Set<String>>([])
    let view = VStack { ForEach([1, 1], id: \.self) { Text("\($0)").id("same") } }
    let tree = ViewTree(view, report: { report in reports.withLock { _ = $0.insert(report) } })
    #expect(Set(tree.root.ids).count == 3)
    #expect(reports.current == ["two views have the key '1'", "two views have the id 'same'"])
    tree.update(VStack { Text("1").id("same") })
    #expect(tree.root.ids == ["/", "same"])
  }

  @Test func anIDThatBecomesADuplicateLaterIsKeptApartForAsLongAsItIs() {
    func view(_ ids: [String]) -> some View {
      VStack {
        Text("fixed").id("a")
        List(count: ids.count) { Text("row").id(ids[$0]) }
      }
    }
    let tree = ViewTree(view(["b"]), report: { _ in })
    for (ids, isGiven) in [(["b"], true), (["a"], false), (["b"], true), (["b", "a"], false), (["b"], true)] {
      tree.update(view(ids))
      #expect(tree.root.ids.contains("a") == isGiven)
      #expect(Set(tree.root.ids).count == tree.root.ids.count)
    }
  }

  @Test func modifiersBecomePropsOfOneNodeAndTheNearestWins() {
    let view = Clicker(name: "a").color(.red).padding(1).color(.blue).onCancel {}.onHover { _ in }.id("it")
    let props: Value.Object = [
      "label": "a0", "color": "red", "padding": [1, 1, 1, 1], "events": ["cancel", "hover"],
    ]
    #expect(ViewTree(view).root == Node(id: "it", kind: .button, props: props))
  }

  @Test func paddingAddsUp() {
    func padding(of view: some View) -> Value? { ViewTree(view).root.props["padding"] }
    #expect(padding(of: Text("a").padding(horizontal: 1).padding(top: 2).padding(1)) == [3, 2, 1, 2])
    #expect(padding(of: Clicker(name: "a").padding(left: 1).padding(left: 2)) == [0, 0, 0, 3])
    #expect(padding(of: CustomNode(.text, props: ["padding": 1]) {}.padding(top: 1)) == [2, 1, 1, 1])
    let extreme = Text("a").padding(top: .max, left: .min).padding(top: 1, left: 1)
    #expect(padding(of: extreme) == [.int(.max), 0, 0, 1])
  }

  @Test func joinedTextKeepsEachStyle() {
    let props = ViewTree((Text("2").bold() + Text(" left").link("https://example.com")).color(.muted)).root
      .props
    #expect(props["text"] == "2 left")
    #expect(
      props["spans"] == [
        ["text": "2", "bold": true, "color": "muted"],
        ["text": " left", "link": "https://example.com", "color": "muted"],
      ])
  }
}
