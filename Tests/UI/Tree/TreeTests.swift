import FacetScreen
import FacetTestSupport
import FacetTesting
import Testing

struct TreeTests {
  struct File: Identifiable, Equatable {
    let id: String
    var entries: [File]?
    var isUnread = false

    init(_ id: String, _ entries: [File]? = nil) { (self.id, self.entries) = (id, entries) }
  }

  /// An item whose children are computed: `id` has `width` of them, for as long as there are `limit` ids.
  struct Number: Identifiable, Equatable {
    static let reads = Locked(0)

    var id = 0
    let width: Int
    let limit: Int
    var isCounted = false

    var children: [Number]? {
      if isCounted { Self.reads.withLock { $0 += 1 } }
      let ids = (id * width + 1..<id * width + 1 + width).clamped(to: 0..<limit)
      return ids.isEmpty ? nil : ids.map { Number(id: $0, width: width, limit: limit, isCounted: isCounted) }
    }
  }

  let log = Log()
  let files = [File("src", [File("ui", [File("view")]), File("main")]), File("empty", []), File("readme")]

  private func tree(startsExpanded: Bool = false) -> Tree<File> {
    Tree(
      files, children: \.entries, startsExpanded: startsExpanded, onSubmit: { log($0.id) },
      row: { Text($0.id) })
  }

  @Test func theArrowsOpenEnterLeaveAndClose() {
    let tester = ViewTester(tree())
    tester.expectRows(["  ▸ src", "  ▸ empty", "    readme"])
    tester.press("down", "right", "right", "right", "right", "right")
    tester.expectRows(["  ▾ src", "    ▾ ui", "▌       view", "      main", "  ▸ empty", "    readme"])
    tester.press("left", "left", "left", "left", "left")
    tester.expectRows(["▌ ▸ src", "  ▸ empty", "    readme"])
    tester.press("down", "right", "right")
    tester.expectRows(["  ▸ src", "▌ ▾ empty", "    readme"])
  }

  @Test func enterOpensABranchAndSubmitsALeaf() {
    let tester = ViewTester(tree())
    tester.press("down", "enter", "down", "space", "down", "enter")
    tester.expectText("▌       view")
    #expect(log.take() == ["view"])
  }

  @Test func enterOnALeafIsLeftToOthersWhereThereIsNothingToSubmit() {
    let tester = ViewTester(
      VStack { Tree(files, children: \.entries) { Text($0.id) } }.onKey("enter") { log("outer") })
    tester.press("down", "enter", "end", "enter")
    tester.expectText("▾ src")
    #expect(log.take() == ["outer"])
  }

  @Test func aClickOnTheMarkTogglesAndOneOnTheTextSelects() {
    let tester = ViewTester(tree(startsExpanded: true))
    tester.click(x: 9, y: 2)
    tester.expectRows(["  ▾ src", "    ▾ ui", "▌       view", "      main", "  ▸ empty", "    readme"])
    tester.click(x: 4, y: 1)
    tester.expectRows(["  ▾ src", "▌   ▸ ui", "      main", "  ▸ empty", "    readme"])
    tester.click(x: 5, y: 0, count: 2)
    tester.expectRows(["▌ ▸ src", "  ▸ empty", "    readme"])
  }

  @Test func atTheSmallestSizesAndInASCII() {
    #expect(plainRows(of: tree(startsExpanded: true), 12, 3) == ["  - src    #", "    - ui", "        vi~"])
    #expect(plainRows(of: tree(), 1, 1) == ["s"])
    #expect(plainRows(of: tree(), 0, 0) == [])
    #expect(plainRows(of: Tree([File](), children: \.entries) { Text($0.id) }, 5, 1) == [""])
  }

  @Test func aFeatureCanHoldTheOpenBranchesAndSelectAHiddenItem() {
    let view = Holding(Set<String>()) { expanded in
      Holding(String?.none) { selection in
        Tree(files, children: \.entries, selection: selection, expanded: expanded) { Text($0.id) }
          .onKey("v") { selection.value = "view" }
          .onKey("c") { expanded.value = ["empty"] }
        Text(expanded.value.sorted().joined(separator: " "))
      }
    }
    let tester = ViewTester(view, height: 6)
    tester.press("v")
    tester.expectText("▌       view")
    tester.expectText("src ui")
    tester.press("c")
    tester.expectRows(["  ▸ src", "  ▾ empty", "    readme", "", "", "empty"])
  }

  @Test func childrenAreAskedForOnceAndMayComeLate() {
    var folder = File("folder", [])
    folder.isUnread = true
    let view = Holding([folder]) { roots in
      Tree(roots.value, children: \.entries) { Text($0.id) }
        .loading(if: \.isUnread) { log("load \($0.id)") }
        .onKey("a") { roots.value.append(File("other")) }
        .onKey("l") { roots.value[0] = File("folder", [File("late")]) }
    }
    let tester = ViewTester(view)
    tester.press("down")
    #expect(log.take() == [])
    tester.press("right", "a", "down", "up")
    tester.expectRows(["▌ ⠋ folder", "    other"])
    #expect(log.take() == ["load folder"])
    tester.press("left", "right", "l", "left", "right")
    tester.expectRows(["▌ ▾ folder", "      late", "    other"])
    #expect(log.take() == ["load folder"])
  }

  @Test func aClientThatKnowsOnlyListsCanUseIt() throws {
    let views = ViewTree(tree())
    try views.dispatch(Node.Event(.submit, target: views.root.id, value: 0))
    #expect(views.root.kind == .list && views.root.props["count"] == 5)
    let row = views.root.children[1]
    #expect(row.props == ["level": 2, "parent": 0, "expanded": false, "padding": [0, 0, 0, 2]])
    try views.dispatch(Node.Event(.select, target: views.root.id, value: 2))
    try views.dispatch(Node.Event(.change, target: views.root.children[0].id, value: false))
    #expect(views.root.props["selection"] == 0)
  }

  @Test func aTreeThousandsDeepKeepsItsRowsReadable() async throws {
    let rows = Locked([String]())
    try await onThreads(1, stackSize: 512 << 10) { _ in
      let view = Tree([Number(width: 1, limit: 20_000)], children: \.children, startsExpanded: true) {
        Text("\($0.id)")
      }
      let tester = ViewTester(view, width: 24, height: 3)
      tester.press("end", "end")
      rows.withLock { $0 = tester.rows }
    }
    #expect(rows.current == ["        ▾ 19997", "          ▾ 19998", "▌             19999    ┃"])
  }

  @Test func anItemInsideItselfIsReportedAndEnds() {
    struct Loop: Identifiable, Equatable {
      let id = "loop"
      var children: [Loop]? { [self] }
    }
    let view = Tree([Loop()], children: \.children, startsExpanded: true) { Text($0.id) }
    #expect(ViewTree(view, report: { log($0) }).root.props["count"] == 2)
    #expect(log.take().contains("two items of a tree have the id 'loop'"))
  }

  @Test func aKeyInALargeTreeReadsNoItemAndBuildsOnlyTheRowsInView() throws {
    let roots = [Number(width: 10, limit: 100_000, isCounted: true)]
    let views = ViewTree(
      Holding(Int?.none) {
        Tree(roots, children: \.children, selection: $0, startsExpanded: true) { Text("\($0.id)") }
      })
    let (surface, grid) = (Surface(views), Grid(size: Size(width: 40, height: 10)))
    surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
    #expect(views.root.props["count"] == 100_000)
    for key in ["down", "left", "right", "right", "end", "pageup", "left", "left", "home"] {
      let (reads, rows) = (Number.reads.current, views.counts.rows)
      surface.handle(try Key(parsing: key))
      surface.draw(into: grid, in: grid.bounds, appearance: Appearance())
      #expect(Number.reads.current == reads && (1...30).contains(views.counts.rows - rows), "\(key)")
    }
  }

  @Test(arguments: 0..<20) func theRowsAreThoseOfAPlainWalk(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let root = Number(width: .random(in: 1...4, using: &random), limit: .random(in: 1...48, using: &random))
    var open: Set<Int> = []
    func walk(_ item: Number) -> [Int] {
      [item.id] + (open.contains(item.id) ? item.children?.flatMap(walk) ?? [] : [])
    }
    let views = ViewTree(Tree([root], children: \.children) { Text("\($0.id)") })
    for _ in 0..<60 {
      let row = try #require(walk(root).indices.randomElement(using: &random))
      open.formSymmetricDifference([walk(root)[row]])
      try views.dispatch(Node.Event(.submit, target: views.root.id, value: .int(row)))
      let rows = views.root.children
      #expect(rows.map { $0.children[0].props["text"] } == walk(root).map { .string("\($0)") })
      let parents = walk(root).dropFirst().map { walk(root).firstIndex(of: ($0 - 1) / root.width) }
      #expect(rows.dropFirst().map { $0.props["parent"]?.int } == parents)
    }
  }
}
