import FacetUI
import Testing

struct WindowTests {
  private func list(_ count: Int) -> some View { List(count: count) { Text("\($0)") }.id("list") }

  private func show(_ tree: ViewTree, start: Int, count: Int) throws -> [String] {
    try tree.dispatch(
      Node.Event(.window, target: "list", value: ["start": .int(start), "count": .int(count)]))
    return tree.root.texts
  }

  @Test func onlyTheRowsInTheWindowAreBuilt() throws {
    let tree = ViewTree(list(.max))
    #expect(tree.root.children.count == 50)
    #expect(try show(tree, start: 1_000_000, count: 2) == ["1000000", "1000001"])
    #expect(tree.root.props["start"] == 1_000_000)
    #expect(tree.counts.rows == 52)
  }

  @Test func scrollingByOneBuildsOneRow() throws {
    let tree = ViewTree(list(1_000))
    _ = tree.root
    #expect(try show(tree, start: 1, count: 50).last == "50")
    #expect(tree.counts.rows == 51)
  }

  @Test func anyRunOfWindowsShowsTheRightRowsUnderDistinctIDs() throws {
    struct Entry: Identifiable {
      let number: Int
      var id: Int { number / 2 }
    }
    var generator = SeededGenerator(seed: 5)
    let tree = ViewTree(
      List((0..<40).map(Entry.init)) { Clicker(name: "\($0.number)-") }.id("list"), report: { _ in })
    for _ in 0..<300 {
      let (start, count) = (
        Int.random(in: 0..<30, using: &generator), Int.random(in: 0...10, using: &generator)
      )
      #expect(try show(tree, start: start, count: count) == (start..<start + count).map { "\($0)-0" })
      #expect(Set(tree.root.ids).count == count + 1)
    }
  }

  @Test func rowsAreKeptWhileTheirDependenciesAreEqual() {
    let tree = ViewTree(Group {})
    for (prefix, selection, built) in [("a", 0, 3), ("a", 1, 3), ("b", 1, 6)] {
      tree.update(
        List(count: 3, selection: Binding(selection) { _ in }) { Text("\(prefix)\($0)") }.rowsDepend(
          on: prefix))
      #expect(tree.root.texts.last == "\(prefix)2")
      #expect(tree.root.props["selection"] == .int(selection))
      #expect(tree.counts.rows == built)
    }
  }

  @Test func aWindowPastTheEndShowsTheLastRows() throws {
    let tree = ViewTree(list(10))
    #expect(try show(tree, start: 9, count: 3) == ["9"])
    #expect(try show(tree, start: .max, count: 3) == ["7", "8", "9"])
    tree.update(list(0))
    #expect(tree.root.children == [])
  }

  @Test(arguments: [(-1, 1), (0, -1), (0, 10_001)])
  func aBadWindowIsRefused(start: Int, count: Int) {
    #expect(throws: FacetError.self) { try show(ViewTree(list(10)), start: start, count: count) }
  }

  @Test func aTableSelectsByID() throws {
    struct Person: Identifiable { let id: String }
    let chosen = Locked<String?>(nil)
    let selection = Binding<String?>("b") { id in chosen.withLock { $0 = id } }
    let tree = ViewTree(
      Table(["a", "b"].map(Person.init), columns: ["Name", "Mark"], selection: selection) { person in
        Text(person.id)
        Text("!")
      })
    #expect(tree.root.props["selection"] == 1)
    #expect(tree.root.children.map(\.texts) == [["a", "!"], ["b", "!"]])
    try tree.dispatch(Node.Event(.select, target: tree.root.id, value: 0))
    #expect(chosen.current == "a")
  }
}
