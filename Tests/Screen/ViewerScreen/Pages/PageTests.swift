import Testing

@testable import FacetScreen
@testable import FacetWorkspace

struct PageTests {
  @Test func aLoneFeatureHasNoBorderAndNoTabBar() throws {
    let chrome = try ViewerScreen(.sample(["one"]), width: 72, height: 5)
    #expect(
      chrome.rows == [
        "Count: 0",
        "[ More ]",
        "",
        "",
        " + increment  - decrement  a ask         ctrl+p actions  ? help  q quit",
      ])
  }

  @Test func panesHaveTitledBordersAndPagesHaveTabs() throws {
    let pages: [WorkspacePage] = [.row("Home", "one", "two"), .row("Other", "login")]
    let chrome = try ViewerScreen(.sample(["one", "two", "login"], pages: pages), width: 32, height: 6)
    #expect(
      chrome.rows == [
        " 1 Home   2 Other",
        "╭─ One ────────╮╭─ Two ────────╮",
        "│Count: 0      ││Count: 0      │",
        "│[ More ]      ││[ More ]      │",
        "╰──────────────╯╰──────────────╯",
        " + increment     ? help  q quit",
      ])
  }

  @Test func withoutColorTheBorderItselfShowsTheFocus() throws {
    let chrome = try ViewerScreen(
      .sample(["a", "b"], pages: [.row("Home", "a", "b")]), width: 20, height: 4, isPlain: true)
    #expect(chrome.rows.first == "#= A ====#+- B ----+")
    try chrome.press("ctrl+o")
    #expect(chrome.rows.first == "+- A ----+#= B ====#")
  }

  @Test func aWorkspaceWithNoFeaturesSaysSoAndStillTakesKeys() throws {
    let chrome = try ViewerScreen(.sample([]), width: 80)
    #expect(chrome.text.contains("No features are enabled"))
    try chrome.press("tab ctrl+n alt+n ctrl+o alt+1 ? esc ctrl+p esc q")
    #expect(chrome.exit?.status == 0)
  }

  @Test func sizesAreServedFirstAndWeightsShareTheRest() {
    var parts = ["a", "b", "c"].map(WorkspacePage.Layout.init(feature:))
    (parts[0].size, parts[2].weight) = (10, 2)
    let row = WorkspacePage.Layout(children: parts, isRow: true)
    #expect(row.frames(in: Rect(x: 0, y: 0, width: 41, height: 1)).map(\.width) == [10, 10, 21])
    #expect(row.frames(in: Rect(x: 0, y: 0, width: 7, height: 1)).map(\.width) == [7, 0, 0])
  }

  @Test func randomLayoutsCoverEachCellOnce() {
    var generator = SeededGenerator(seed: 5)
    func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }
    func layout(depth: Int) -> WorkspacePage.Layout {
      guard depth > 0, number(0...3) > 0 else { return WorkspacePage.Layout(feature: "") }
      let children = (0...number(0...3)).map { index in
        var child = layout(depth: depth - 1)
        child.weight = [1, 1, 0.3, 7, 0, 1e308, .infinity, .nan][number(0...7)]
        child.size = index > 0 && number(0...3) == 0 ? [0, 3, .max][number(0...2)] : nil
        return child
      }
      return WorkspacePage.Layout(children: children, isRow: number(0...1) == 0)
    }
    for _ in 0..<300 {
      let bounds = Rect(x: 1, y: 2, width: number(0...30), height: number(0...12))
      let frames = layout(depth: 3).frames(in: bounds).filter { !$0.isEmpty }
      #expect(frames.reduce(0) { $0 + $1.width * $1.height } == bounds.width * bounds.height)
      for (index, frame) in frames.enumerated() {
        #expect(frame.intersection(bounds) == frame)
        #expect(frames[..<index].allSatisfy { $0.intersection(frame).isEmpty })
      }
    }
  }

  @Test func aKeyTouchesOnlyItsOwnFeatureAmongFifty() throws {
    struct Watcher: UpdateWatcher {
      let entered = Locked<Set<String>>([])
      func enter(feature: String, action: (any Codable & Sendable)?) {
        entered.withLock { _ = $0.insert(feature) }
      }
    }
    let watcher = Watcher()
    var options = Workspace.Options()
    options.watchers = [watcher]
    let viewer = try WorkspaceFactory.sample((1...50).map { "f\($0)" }).makeWorkspace(options)
    let chrome = ViewerScreen(viewer, size: Size(width: 60, height: 12))
    watcher.entered.withLock { $0 = [] }
    chrome.draw()
    chrome.grid.clearDamage()
    try chrome.press("+")
    chrome.draw()
    #expect(!chrome.grid.isDamaged(row: 0) && !chrome.grid.isDamaged(row: 11))
    #expect(watcher.entered.current == ["f1"])
  }

  /// Drawing only what changed must give what drawing everything does, whatever came before and at any size.
  @Test(arguments: 0..<4 as Range<UInt64>)
  func anyInputsLeaveTheScreenThatAFreshDrawingGives(seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }
    let pages: [WorkspacePage] = [.row("Home", "one", "login", "two"), .row("你好", "two")]
    let chrome = try ViewerScreen(.sample(["one", "two", "login"], pages: pages))
    let keys = "+ - a s 你 tab shift+tab enter esc esc down f1 ctrl+p ctrl+n ctrl+o".split(separator: " ")
    for step in 0..<150 {
      switch number(0...19) {
      case 0: chrome.resize(to: Size(width: number(0...5), height: number(0...5)))
      case 1, 2: chrome.resize(to: Size(width: number(20...70), height: number(5...14)))
      case 3: chrome.viewer.warn("warning \(step)")
      case 4...6: chrome.handle(.mouse(Mouse(.press(.left, count: 1), x: number(0...50), y: number(0...8))))
      default: try chrome.press(String(keys[number(0...keys.count - 1)]))
      }
      chrome.viewer.quitStatus = nil
      chrome.draw()
      let cells = chrome.grid.cells
      chrome.screen.isStale = true
      chrome.draw()
      try #require(chrome.grid.cells == cells, "step \(step):\n\(chrome.text)")
    }
  }
}
